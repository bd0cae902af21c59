// The original ostag looks for its hint in a node's record as Python prints it.

/** Whether the hint is in the record as Python 2 or 3 prints it, with numbers quoted or not. */
export function recordHolds(record: unknown, hint: string): boolean {
  return ['u', ''].some((prefix) => {
    const printed = print(record, prefix);
    const quoted = printed.replace(/(?<=': )(\d+)(?=[,}])/g, `${prefix}'$1'`);
    const bare = printed.replace(/(?<=': )u?'(\d+)'/g, '$1');
    return [printed, quoted, bare].some((text) => text.includes(hint));
  });
}

function print(value: unknown, prefix: string): string {
  if (value === null || value === undefined) return 'None';
  if (typeof value === 'boolean') return value ? 'True' : 'False';
  if (typeof value === 'string') return `${prefix}'${value}'`;
  if (Array.isArray(value)) return `[${value.map((item) => print(item, prefix)).join(', ')}]`;
  if (typeof value !== 'object') return String(value);
  const pairs = Object.entries(value).map(([key, item]) => `${print(key, prefix)}: ${print(item, prefix)}`);
  return `{${pairs.join(', ')}}`;
}
