/** Runs `action`, and says where any error of it arose: `nodes.json: node "a": cpus: ...`. */
export function within<T>(place: string, action: () => T): T {
  try {
    return action();
  } catch (error) {
    throw placed(place, error);
  }
}

export function placed(place: string, error: unknown): Error {
  return new Error(`${place}: ${(error as Error).message}`);
}

/** Quotes a name from a file, so that control characters and great lengths stay out of a terminal. */
export function quoted(name: string): string {
  return JSON.stringify(name.length > 80 ? `${name.slice(0, 80)}...` : name);
}

export function prefixed(place: string, messages: readonly string[]): string[] {
  return messages.map((message) => `${place}: ${message}`);
}
