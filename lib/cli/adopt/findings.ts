/** One live resource, and the address that it gets. */
export interface Import {
  readonly to: string;
  readonly id: string;
  readonly name: string;
}

export interface Named {
  readonly id: string;
  readonly name: string;
}

export class Findings {
  readonly imports: Import[] = [];
  readonly warnings: string[] = [];
  /** Any of these stops the adoption. */
  readonly problems: string[] = [];

  add(to: string, { id, name }: Named): void {
    const rival = this.imports.find((other) => other.id === id);
    if (rival) this.problems.push(`${rival.to} and ${to} would both be ${name || id}: correct the mapping`);
    else this.imports.push({ to, id, name });
  }

  /** The only candidate for a key of the mapping. Several are a problem. */
  only<Item extends Named>(key: string, candidates: readonly Item[]): Item | undefined {
    if (candidates.length <= 1) return candidates[0];
    this.problems.push(`${key} could be ${listed(candidates, 'or')}: choose with --map ${key}=ID`);
    return undefined;
  }
}

export function called<Item extends Named>(items: readonly Item[], nameOrId: string): Item[] {
  return items.filter(({ id, name }) => id === nameOrId || name === nameOrId);
}

export function listed(items: readonly Named[], conjunction: 'and' | 'or'): string {
  return items.map(({ id, name }) => (name ? `${id} (${name})` : id)).join(` ${conjunction} `);
}
