const TOKEN = /u?'((?:[^'\\]|\\.)*)'|u?"((?:[^"\\]|\\.)*)"|\b(?:None|True|False)\b|,(?=\s*[}\]])|\u00a0/gs;
const ESCAPE = /\\(?:x([\da-fA-F]{2})|u([\da-fA-F]{4})|U([\da-fA-F]{8})|(.))/gs;
const IN_JSON: Record<string, string> = {
  None: 'null',
  True: 'true',
  False: 'false',
  ',': '',
  '\u00a0': ' ',
};
const CONTROLS: Record<string, string> = { n: '\n', r: '\r', t: '\t' };

/** Reads a dict or list as Python prints it, which is how CSV listings and INI inventories hold them. */
export function parsePythonLiteral(source: string): unknown {
  try {
    return JSON.parse(
      source.replace(TOKEN, (token, single?: string, double?: string) => {
        const body = single ?? double;
        return body === undefined ? IN_JSON[token] : JSON.stringify(unescaped(body));
      }),
    );
  } catch {
    throw new Error(
      "must be a complete map or list, such as {'key': 'value'}: check its quotes and brackets",
    );
  }
}

function unescaped(body: string): string {
  return body.replace(ESCAPE, (_, byte?: string, short?: string, long?: string, character: string = '') => {
    const hex = byte ?? short ?? long;
    return hex ? String.fromCodePoint(parseInt(hex, 16)) : (CONTROLS[character] ?? character);
  });
}
