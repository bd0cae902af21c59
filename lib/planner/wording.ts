const MOST_NAMED = 5;

/** `a, b and c`, cut short when there are many. */
export function listOf(names: readonly string[]): string {
  const hidden = names.length - MOST_NAMED;
  const shown = hidden > 1 ? [...names.slice(0, MOST_NAMED), `${hidden} more`] : names;
  return shown.length > 1 ? `${shown.slice(0, -1).join(', ')} and ${shown.at(-1)}` : shown.join('');
}

/** Gives a reason such as `lacks gpu` or `is retired` its subject: `2 lack gpu`. */
export function counted(count: number, reason: string): string {
  if (count === 1) return `1 ${reason}`;
  return `${count} ${reason.replace(/^\w+/, (verb) => ({ is: 'are', has: 'have' })[verb] ?? verb.slice(0, -1))}`;
}
