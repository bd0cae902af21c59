export function sum<T>(items: Iterable<T>, amount: (item: T) => number): number {
  let total = 0;
  for (const item of items) total += amount(item);
  return total;
}

/** Groups items in order of first appearance, leaving out those without a key. */
export function groupBy<T, K>(items: Iterable<T>, keyOf: (item: T) => K | undefined): Map<K, T[]> {
  const groups = new Map<K, T[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (key === undefined) continue;
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

/** An order that, unlike `localeCompare`, is the same on every computer. */
export function compareText(a = '', b = ''): number {
  return a < b ? -1 : a > b ? 1 : 0;
}

/** In the order of a text, with `node-2` before `node-10`. */
export function naturallySortedBy<Item>(items: Iterable<Item>, textOf: (item: Item) => string): Item[] {
  const collator = new Intl.Collator('en', { numeric: true });
  return [...items].sort((a, b) => collator.compare(textOf(a), textOf(b)));
}
