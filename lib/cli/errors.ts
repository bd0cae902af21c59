/** The command will not or could not go on. Each detail is shown on a line of its own. */
export class Refusal extends Error {
  constructor(
    message: string,
    readonly details: readonly string[] = [],
  ) {
    super(message);
  }
}

/** The arguments make no sense. */
export class UsageError extends Error {}
