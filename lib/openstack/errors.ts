type Headers = Record<string, string | string[] | undefined>;

/** A service answered, and refused. */
export class ApiError extends Error {
  constructor(
    message: string,
    readonly status: number,
    readonly headers: Headers = {},
  ) {
    super(message);
  }
}

/** A service did not answer. */
export class NetworkError extends Error {
  constructor(
    message: string,
    readonly transient: boolean,
  ) {
    super(message);
  }
}

/** The cloud has no such service, or none for these credentials. */
export class NoServiceError extends Error {}

export function hasStatus(error: unknown, ...statuses: number[]): error is ApiError {
  return error instanceof ApiError && statuses.includes(error.status);
}

/** Whether the credentials may not see something, or the cloud lacks it, as opposed to an outage. */
export function isOutOfReach(error: unknown): boolean {
  return error instanceof NoServiceError || hasStatus(error, 403, 404);
}

/** The result, or undefined where it is out of reach. */
export async function ifVisible<T>(reading: Promise<T>): Promise<T | undefined> {
  try {
    return await reading;
  } catch (error) {
    if (isOutOfReach(error)) return undefined;
    throw error;
  }
}
