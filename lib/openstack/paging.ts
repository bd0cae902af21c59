export interface Page<T> {
  readonly items: T[];
  readonly more: boolean;
}

/**
 * Every item of a listing. `read` repeats its own query after the last item so far, because the `next` link
 * of a reply drops filters and holds the server's own idea of its address.
 */
export async function allPages<T>(
  idOf: (item: T) => string,
  read: (marker: string | undefined, offset: number) => Promise<Page<T>>,
): Promise<T[]> {
  const found = new Map<string, T>();
  let marker: string | undefined;
  for (;;) {
    const before = found.size;
    const { items, more } = await read(marker, before);
    if (!Array.isArray(items)) throw new Error("a reply lacks its list: check the service's address");
    for (const item of items) found.set((marker = idOf(item)), item);
    if (!more || items.length === 0) return [...found.values()];
    if (found.size === before)
      throw new Error('a listing repeats its page: check for a cache before the API');
  }
}
