import { DelegateBackoff, handleWhen, IRetryBackoffContext, retry } from 'cockatiel';
import { Settings } from './clouds-file';
import { ApiError, hasStatus, NetworkError } from './errors';
import { numberSetting } from './settings';

export type Retrying = <T>(attempt: () => Promise<T>) => Promise<T>;

const LONGEST_DELAY_SECONDS = 30;

/** Repeats an attempt that met a locked node, a rate limit, a busy service or a dropped connection. */
export function retrying(settings: Settings, log: (line: string) => void): Retrying {
  const firstDelay = numberSetting(settings, 'status_code_retry_delay') ?? 0.5;
  const policy = retry(handleWhen(isTransient), {
    maxAttempts: numberSetting(settings, 'status_code_retries') ?? 6,
    backoff: new DelegateBackoff(({ attempt, result }: IRetryBackoffContext<unknown>) => {
      const error = 'error' in result && result.error;
      const asked = error instanceof ApiError ? Number(error.headers['retry-after']) : NaN;
      // The jitter takes two runs that collided out of step.
      const doubled = firstDelay * 2 ** (attempt - 1) * (1 + Math.random() / 2);
      return 1000 * Math.min(Math.max(asked || 0, doubled), LONGEST_DELAY_SECONDS);
    }),
  });
  policy.onRetry(({ delay }) => log(`trying again in ${Math.round(delay)} ms`));
  return (attempt) => policy.execute(attempt);
}

function isTransient(error: Error): boolean {
  return error instanceof NetworkError ? error.transient : hasStatus(error, 409, 429, 502, 503, 504);
}
