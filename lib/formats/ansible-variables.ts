// Finds the cluster's variables in a file of Ansible's, without judging them.
import { parseJson, parseYaml } from './documents';
import { readFile } from './files';
import { parsePythonLiteral } from './python-literal';
import { field, isMapping, type Mapping, mapping } from './values';

const GROUP = 'OSEv3';
const SECTION = /^\[\s*([\w.-]+(?::\w+)?)\s*\]\s*(?:[#;].*)?$/;

/** Reads `group_vars` in YAML or JSON, or the OSEv3 group's variables in an inventory. */
export function readAnsibleVariables(file: string): Record<string, unknown> {
  return readFile(file, (text) => {
    if (text.startsWith('$ANSIBLE_VAULT')) throw new Error('is encrypted: name a file of plain variables');
    const lines = text.split('\n').map((line) => line.trim());
    const first = lines.find((line) => /^[^#;]/.test(line));
    if (first === undefined) throw new Error('is empty: name the file that holds the variables');
    if (/\.json$/i.test(file)) return fromDocument(parseJson(text));
    const isIni = !/\.ya?ml$/i.test(file) && lines.some((line) => SECTION.test(line));
    return isIni || SECTION.test(first) ? fromIni(lines) : fromDocument(parseYaml(text));
  });
}

function fromDocument(document: unknown): Mapping {
  if (document === null) return {};
  if (!isMapping(document)) {
    throw new Error(`holds no variables: it needs "name: value" lines, or a section [${GROUP}:vars]`);
  }
  const inner = (map: Mapping | undefined, key: string): Mapping | undefined =>
    map && field(map, key, mapping);
  const all = inner(document, 'all');
  const group = inner(document, GROUP) ?? inner(inner(all, 'children'), GROUP);
  return all || group ? { ...inner(all, 'vars'), ...inner(group, 'vars') } : document;
}

function fromIni(lines: readonly string[]): Mapping {
  const sections = new Map<string, [string, unknown][]>();
  let section = '';
  for (const [index, line] of lines.entries()) {
    const heading = SECTION.exec(line);
    if (heading) {
      section = heading[1];
      sections.set(section, sections.get(section) ?? []);
    } else if (['all:vars', `${GROUP}:vars`].includes(section) && /^[^#;]/.test(line)) {
      const equals = line.indexOf('=');
      if (equals < 1) throw new Error(`line ${index + 1}: is not name=value: keep each variable on one line`);
      sections.get(section)?.push([line.slice(0, equals).trim(), iniValue(line.slice(equals + 1).trim())]);
    }
  }
  const own = sections.get(`${GROUP}:vars`);
  if (!own) throw new Error(`has no section [${GROUP}:vars]: add it, or name the group_vars file`);
  return Object.fromEntries([...(sections.get('all:vars') ?? []), ...own]);
}

/** Ansible takes a value as a Python literal where it is one, and as text otherwise. */
function iniValue(source: string): unknown {
  const uncommented = source.replace(/\s#.*/, '').trimEnd();
  for (const candidate of [source, uncommented]) {
    try {
      return parsePythonLiteral(candidate);
    } catch {
      continue;
    }
  }
  return uncommented;
}
