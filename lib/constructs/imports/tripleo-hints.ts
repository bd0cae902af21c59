import { readSchedulerHints } from '../../formats/scheduler-hints';
import { didYouMean } from '../../model/suggest';

/** The pin patterns in TripleO's `scheduler-hints.yaml`. */
export class TripleOHints {
  /** Reads the file. An old role name, such as `NovaCompute`, counts as the current one. */
  static fromFile(file: string): TripleOHints {
    return new TripleOHints(file);
  }

  /** The pattern of each role that has one. */
  readonly pins: Record<string, string>;
  /** What the file holds that is deprecated or is not carried over. */
  readonly warnings: string[];

  private readonly file: string;

  private constructor(file: string) {
    const { pins, warnings } = readSchedulerHints(file);
    this.file = file;
    this.pins = pins;
    this.warnings = warnings;
  }

  /** The `pin` option of `Placement.pinned` for a role such as `Controller`. */
  pinOf(role: string): string {
    if (Object.hasOwn(this.pins, role)) return this.pins[role];
    const roles = Object.keys(this.pins);
    throw new Error(
      `${this.file}: has no pins for the role "${role}"${didYouMean(role, roles)}: use one of ${roles.join(', ')}`,
    );
  }
}
