// A jsii assembly as Markdown: one table for each type, with the members that the type itself declares.
const INTRODUCTION = `# API reference

<!-- Written by \`npm run docs:api\`. Edit the doc comments in lib/ instead. -->

A name that ends in \`?\` is optional. In Python, names are in snake case and options are keyword arguments.
The \`openstack\` namespace is left out: it holds the provider's resources, with the provider's own arguments.`;

const SECTIONS = {
  Constructs: (type) => type.kind === 'class' && type.base !== undefined,
  'Other classes': (type) => type.kind === 'class' && type.base === undefined,
  Enums: (type) => type.kind === 'enum',
  'Options and data': (type) => type.datatype,
  Interfaces: (type) => type.kind === 'interface' && !type.datatype,
};

function renderReference(assembly) {
  const types = Object.values(assembly.types).filter((type) => !type.namespace);
  const names = new Map(types.map((type) => [type.fqn, `[${type.name}](#${type.name.toLowerCase()})`]));
  // Another package's name is dropped, so that the page holds for cdktn too.
  const link = (fqn) => names.get(fqn) ?? fqn.slice(fqn.indexOf('.') + 1);
  const sections = Object.entries(SECTIONS).map(([title, belongs]) => [title, types.filter(belongs)]);
  const contents = sections.map(
    ([title, own]) => `- **${title}:** ${own.map((t) => link(t.fqn)).join(', ')}`,
  );
  const body = sections.flatMap(([title, own]) => [`## ${title}`, ...own.flatMap((t) => describe(t, link))]);
  return `${[INTRODUCTION, contents.join('\n'), ...body].join('\n\n')}\n`;
}

function describe(type, link) {
  const parents = type.interfaces?.map(link).join(' and ');
  const relation =
    parents && (type.datatype ? `Also has everything in ${parents}.` : `Implements ${parents}.`);
  const introduction = [prose(type.docs), relation].filter(Boolean).join(' ');
  return [`### ${type.name}`, introduction, memberTable(type, link)].filter(Boolean);
}

function memberTable(type, link) {
  if (type.kind === 'enum') {
    const values = type.members.map((member) => [code(member.name), prose(member.docs)]);
    return table(['Value', 'Meaning'], values);
  }
  const owner = (member) => (member.static ? `${type.name}.` : '');
  const call = (name, { parameters = [] }) => {
    const list = parameters.map((p) => `${p.variadic ? '...' : ''}${nameOf(p)}: ${typeName(p.type, link)}`);
    return `${code(name)}(${list.join(', ')})`;
  };
  const row = (name, reference, docs) => [name, typeName(reference, link), prose(docs), defaultOf(docs)];
  const { initializer, methods = [], properties = [] } = type;
  const inSourceOrder = properties.toSorted((a, b) => a.locationInModule.line - b.locationInModule.line);
  const rows = [
    ...(initializer ? [row(call(`new ${type.name}`, initializer), undefined, initializer.docs)] : []),
    ...methods.map((m) => row(call(owner(m) + m.name, m), m.returns?.type, m.docs)),
    ...inSourceOrder.map((p) => row(code(owner(p) + nameOf(p)), p.type, p.docs)),
  ];
  return table(['Member', 'Type', 'Description', 'Default'], rows);
}

function typeName(reference, link) {
  if (!reference) return '';
  if (reference.fqn) return link(reference.fqn);
  if (reference.primitive) return reference.primitive;
  const element = typeName(reference.collection.elementtype, link);
  return `${reference.collection.kind === 'array' ? 'list' : 'map'} of ${element}`;
}

/** A table without its empty columns. */
function table(headings, rows) {
  if (rows.length === 0) return '';
  const used = (cells) => cells.filter((_, column) => rows.some((row) => row[column]));
  const line = (cells) => `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`;
  return [headings, headings.map(() => '---'), ...rows].map(used).map(line).join('\n');
}

function prose({ summary, remarks, deprecated } = {}) {
  return oneLine([summary, remarks, deprecated && `Deprecated: ${deprecated}`].filter(Boolean).join(' '));
}

/** `@default - text` describes the default, and `@default value` gives it. */
function defaultOf({ default: text } = {}) {
  if (!text) return '';
  return oneLine(text.startsWith('- ') ? text.slice(2) : code(text));
}

const oneLine = (text) => text.replace(/\s*\n\s*/g, ' ');
const nameOf = ({ name, optional }) => (optional ? `${name}?` : name);
const code = (text) => `\`${text}\``;

module.exports = { renderReference };
