// Guesses what a label that no node has was meant to be.
import type { BaremetalNode } from '../model/node';
import { labelValue, nodeLabels } from '../model/node-labels';
import { didYouMean } from '../model/suggest';
import type { Filter } from './filters';

export class Spelling {
  private readonly valuesByKey = new Map<string, Set<string>>();
  private keys?: Set<string>;

  constructor(private readonly nodes: readonly BaremetalNode[]) {}

  /** ` (did you mean "x"?)` for the filter's key, when no node has it. */
  forKey({ key }: Filter): string {
    if (key === undefined || this.valuesOf(key).size > 0) return '';
    this.keys ??= new Set(this.nodes.flatMap((node) => Object.keys(nodeLabels(node))));
    return didYouMean(key, this.keys);
  }

  /** The same for its key, or else for its value. */
  forFilter(filter: Filter): string {
    const { key, wanted } = filter;
    const isWord = key !== undefined && wanted !== undefined && /\p{L}/u.test(wanted);
    return this.forKey(filter) || (isWord ? didYouMean(wanted, this.valuesOf(key)) : '');
  }

  private valuesOf(key: string): Set<string> {
    let values = this.valuesByKey.get(key);
    if (!values) {
      values = new Set(
        this.nodes.map((node) => labelValue(node, key)).filter((value) => value !== undefined),
      );
      this.valuesByKey.set(key, values);
    }
    return values;
  }
}
