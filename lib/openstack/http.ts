// One HTTP exchange: TLS, proxies, timeouts, and errors that carry the server's own message.
import * as fs from 'node:fs';
import { Dispatcher, EnvHttpProxyAgent, request } from 'undici';
import { Settings } from './clouds-file';
import { ApiError, NetworkError } from './errors';
import { booleanSetting, numberSetting } from './settings';

export interface Request {
  readonly method: 'GET' | 'POST' | 'PATCH';
  readonly url: string;
  readonly headers?: Record<string, string>;
  readonly body?: unknown;
}

export interface Reply<T> {
  readonly headers: Dispatcher.ResponseData['headers'];
  readonly body: T;
}

const DEFAULT_TIMEOUT_SECONDS = 60;
const DROPPED_CONNECTION = ['ECONNRESET', 'EPIPE', 'UND_ERR_SOCKET'];

export class Http {
  private readonly dispatcher: Dispatcher;
  private readonly timeoutSeconds: number;
  private readonly secrets = new Set<string>();

  /** `log` gets a line for each exchange, and never a header or a body. */
  constructor(
    settings: Settings,
    env: NodeJS.ProcessEnv,
    private readonly log: (line: string) => void,
  ) {
    this.timeoutSeconds = numberSetting(settings, 'api_timeout') || DEFAULT_TIMEOUT_SECONDS;
    const insecure = booleanSetting(settings, 'insecure') || booleanSetting(settings, 'verify') === false;
    this.dispatcher = new EnvHttpProxyAgent({
      httpProxy: proxyOf(env, 'http_proxy'),
      httpsProxy: proxyOf(env, 'https_proxy'),
      noProxy: env.no_proxy ?? env.NO_PROXY ?? '',
      // Many proxies allow CONNECT to port 443 only.
      proxyTunnel: false,
      connect: {
        rejectUnauthorized: !insecure,
        ca: insecure ? undefined : readPem(settings, 'cacert'),
        cert: readPem(settings, 'cert'),
        key: readPem(settings, settings.key ? 'key' : 'cert'),
      },
    });
  }

  /** Keeps a secret out of errors, even if a server repeats it. */
  conceal(secret: string | undefined): void {
    if (secret) this.secrets.add(secret);
  }

  async send<T>(call: Request): Promise<Reply<T>> {
    const label = `${call.method} ${withoutLogin(call.url)}`;
    const began = Date.now();
    const { status, headers, text } = await this.exchange(call, label);
    this.log(`${label}: ${status} in ${Date.now() - began} ms`);
    if (status >= 300) {
      // A redirect is not followed, since the token would go with it.
      const said = headers.location ? `moved to ${headers.location}: use that address` : serverMessage(text);
      throw new ApiError(`${label}: ${status} ${this.redact(said).slice(0, 500)}`.trim(), status, headers);
    }
    const body = parseJson(text);
    if (typeof body !== 'object') throw new Error(`${label}: the reply is not JSON, so check the address`);
    return { headers, body: body as T };
  }

  close(): Promise<void> {
    return this.dispatcher.destroy();
  }

  private async exchange(
    { method, url, headers, body }: Request,
    label: string,
  ): Promise<{ status: number; headers: Reply<unknown>['headers']; text: string }> {
    try {
      const reply = await request(url, {
        method,
        headers: {
          accept: 'application/json',
          'user-agent': 'cdktf-openstack-pools',
          ...(body !== undefined && { 'content-type': 'application/json' }),
          ...headers,
        },
        body: JSON.stringify(body),
        dispatcher: this.dispatcher,
        signal: AbortSignal.timeout(Math.ceil(this.timeoutSeconds * 1000)),
      });
      return { status: reply.statusCode, headers: reply.headers, text: await reply.body.text() };
    } catch (error) {
      const cause = error as NodeJS.ErrnoException;
      throw new NetworkError(`${label}: ${this.explain(cause)}`, DROPPED_CONNECTION.includes(cause.code!));
    }
  }

  private explain({ name, code, message }: NodeJS.ErrnoException): string {
    if (name === 'TimeoutError') return `no answer in ${this.timeoutSeconds} s (api_timeout sets that limit)`;
    const advice = /CERT|SIGNATURE/.test(String(code))
      ? "check cacert (OS_CACERT), which names the cloud's CA file, and cert and key if it wants a client certificate"
      : 'check the address and the proxy variables';
    return `${this.redact(message || String(code)).trim()}: ${advice}`;
  }

  private redact(text: string): string {
    return [...this.secrets].reduce((rest, secret) => rest.replaceAll(secret, '***'), text);
  }
}

function proxyOf(env: NodeJS.ProcessEnv, name: string): string {
  const proxy = env[name] ?? env[name.toUpperCase()] ?? '';
  if (proxy === '' || (proxy.includes('://') && URL.canParse(proxy))) return proxy;
  // The value stays out of the message, since it may hold a password.
  throw new Error(`${name} is not an address: write it like http://proxy.example:3128`);
}

function withoutLogin(url: string): string {
  const { origin, pathname, search } = new URL(url);
  return origin + pathname + search;
}

function readPem(settings: Settings, key: string): Buffer | undefined {
  const file = settings[key];
  if (file === undefined) return undefined;
  try {
    return fs.readFileSync(file);
  } catch (error) {
    // The value stays out of the message: Terraform allows a private key's own text here.
    const { code } = error as NodeJS.ErrnoException;
    throw new Error(`cannot read the cloud's ${key} (${code}): set it to the path of a PEM file`, {
      cause: error,
    });
  }
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text) ?? undefined;
  } catch {
    return undefined;
  }
}

// Every service wraps its message differently, and Ironic wraps JSON in JSON.
function serverMessage(text: string): string {
  const body = parseJson(text);
  const message = body === undefined ? text.replace(/<[^>]*>/g, ' ') : (findMessage(body) ?? '');
  return message.replace(/\s*\n\s*/g, ' ').trim();
}

function findMessage(value: unknown): string | undefined {
  if (typeof value !== 'object' || value === null) return undefined;
  const { error_message, faultstring, message, detail, description } = value as Record<string, unknown>;
  if (typeof error_message === 'string') return serverMessage(error_message);
  const own = [faultstring, message, detail, description].find((field) => typeof field === 'string');
  return own ?? Object.values(value).map(findMessage).find(Boolean);
}
