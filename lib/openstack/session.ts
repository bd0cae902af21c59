import { Settings } from './clouds-file';
import { endpointOf, Service } from './endpoints';
import { hasStatus } from './errors';
import { Http, Request } from './http';
import { Login, signIn } from './keystone';
import { Retrying, retrying } from './retry';

export interface Call extends Partial<Omit<Request, 'url'>> {
  readonly query?: Record<string, string | undefined>;
}

/** Signed-in requests to one cloud. Nothing is sent until the first of them. */
export class Session {
  readonly retrying: Retrying;
  private readonly http: Http;
  private current?: Promise<Login>;

  constructor(
    private readonly settings: Settings,
    env: NodeJS.ProcessEnv,
    log: (line: string) => void,
  ) {
    this.http = new Http(settings, env, log);
    this.retrying = retrying(settings, log);
  }

  login(): Promise<Login> {
    return (this.current ??= this.retrying(() => signIn(this.settings, this.http)));
  }

  /** A GET, tried again while the service is busy. */
  async get<T>(service: Service, path: string, call: Call = {}): Promise<T> {
    // Signing in has retries of its own, which must not be multiplied by these.
    await this.login();
    return this.retrying(() => this.sendOnce<T>(service, path, call));
  }

  /** One attempt, but for renewing a token that has expired. */
  async sendOnce<T>(service: Service, path: string, call: Call = {}): Promise<T> {
    const used = this.login();
    const login = await used;
    try {
      return await this.sendAs<T>(login, service, path, call);
    } catch (error) {
      if (!hasStatus(error, 401) || !login.catalog) throw error;
      // Requests that failed together share one new token.
      if (this.current === used) this.current = undefined;
      return this.sendAs<T>(await this.login(), service, path, call);
    }
  }

  close(): Promise<void> {
    return this.http.close();
  }

  private async sendAs<T>(login: Login, service: Service, path: string, call: Call): Promise<T> {
    const { method = 'GET', query = {}, headers, body } = call;
    const url = new URL(endpointOf(service, this.settings, login) + path);
    for (const [key, value] of Object.entries(query)) if (value) url.searchParams.set(key, value);
    const request = { method, url: url.href, headers: { ...headers, ...login.headers }, body };
    return (await this.http.send<T>(request)).body;
  }
}
