import type { Finding } from '../model/plan';

type Subject = { readonly id: string };

/** Collects what the checks find. */
export class Findings {
  readonly errors: Finding[] = [];
  readonly warnings: Finding[] = [];

  error(pools: readonly Subject[], message: string): void {
    this.errors.push(finding(pools, message));
  }

  warn(pools: readonly Subject[], message: string): void {
    this.warnings.push(finding(pools, message));
  }
}

function finding(pools: readonly Subject[], message: string): Finding {
  return { pools: [...new Set(pools.map(({ id }) => id))].sort(), message };
}
