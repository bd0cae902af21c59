import { formatRequirement, isMet, Requirement } from './requirement';
import { parseRequirements } from './selector-parser';

/** Chooses baremetal nodes or machines by their labels, as a Kubernetes label selector does. */
export class Selector {
  /**
   * Reads a selector such as `boot_mode=uefi,cpus>=48,rack in (r1,r2),!CUSTOM_GPU`.
   *
   * Commas mean AND, and empty text matches everything. A syntax error is thrown with its column.
   */
  public static parse(text: string): Selector {
    if (typeof text !== 'string') {
      throw new Error(
        `a selector must be text, got ${JSON.stringify(text)}: use Selector.fromLabels for a map`,
      );
    }
    return new Selector(parseRequirements(text));
  }

  /** Requires each of these labels to have exactly this value. */
  public static fromLabels(labels: Record<string, string>): Selector {
    const keys = Object.keys(labels).sort();
    return new Selector(keys.map((key) => ({ key, operator: '=', values: [String(labels[key])] })));
  }

  /**
   * The keys that the selector mentions.
   *
   * @internal
   */
  public readonly _keys: string[];

  private readonly requirements: readonly Requirement[];

  private constructor(requirements: readonly Requirement[]) {
    this.requirements = requirements;
    this._keys = [...new Set(requirements.map(({ key }) => key))];
  }

  /** Whether the labels meet every clause. `!=` and `notin` are met when the label is absent. */
  public matches(labels: Record<string, string>): boolean {
    return this.requirements.every((requirement) =>
      isMet(requirement, Object.hasOwn(labels, requirement.key) ? labels[requirement.key] : undefined),
    );
  }

  /** The selector as text that `parse` reads back. */
  public toString(): string {
    return this.requirements.map(formatRequirement).join(',');
  }
}
