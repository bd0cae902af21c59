// Signing in, with the requests of keystoneauth1/identity/v3.
import { Settings } from './clouds-file';
import { ApiError, hasStatus } from './errors';
import { Http } from './http';
import { requiredSetting } from './settings';

export interface CatalogEntry {
  readonly type: string;
  readonly endpoints: { interface: string; url: string; region_id?: string; region?: string }[];
}

export interface Login {
  /** What every request carries. */
  readonly headers: Record<string, string>;
  /** Absent without Keystone. */
  readonly catalog?: CatalogEntry[];
  /** Absent for system and domain scope. */
  readonly project?: { readonly id: string; readonly name: string };
}

export async function signIn(settings: Settings, http: Http): Promise<Login> {
  const required = (key: string): string => requiredSetting(settings, key);
  for (const key of ['password', 'application_credential_secret', 'token']) http.conceal(settings[key]);
  switch (authType(settings)) {
    case 'none':
    case 'noauth':
      return { headers: {} };
    case 'httpbasic': {
      const encoded = Buffer.from(`${required('username')}:${required('password')}`).toString('base64');
      http.conceal(encoded);
      return { headers: { authorization: `Basic ${encoded}` } };
    }
    case 'admintoken':
      return { headers: { 'x-auth-token': required('token') } };
    case 'password': {
      const password = { user: { ...user(settings), password: required('password') } };
      return issueToken(settings, http, { password }, scope(settings));
    }
    case 'token':
      return issueToken(settings, http, { token: { id: required('token') } }, scope(settings));
    case 'applicationcredential': {
      const { application_credential_id: id, application_credential_name: name } = settings;
      const which =
        name && !id ? { name, user: user(settings) } : { id: required('application_credential_id') };
      const secret = required('application_credential_secret');
      // It is tied to its project, and Keystone refuses a scope with it.
      return issueToken(settings, http, { application_credential: { ...which, secret } });
    }
    default:
      throw new Error(
        `auth_type "${settings.auth_type}" is not supported: use password, v3applicationcredential, token, http_basic or none. For single sign-on, pass the result of "openstack token issue" as a token`,
      );
  }
}

export function keystoneUrl(settings: Settings): string {
  const url = checkedUrl(requiredSetting(settings, 'auth_url'), 'auth_url');
  return `${url.replace(/\/v(2\.0|3)$/, '')}/v3`;
}

/** The address without a closing slash. A bad one is not repeated, since it may hold a password. */
export function checkedUrl(url: string, name: string): string {
  if (/^https?:\/\//i.test(url) && URL.canParse(url)) return url.replace(/\/+$/, '');
  throw new Error(`the cloud's ${name} is not an address that starts with https:// or http://`);
}

function authType(settings: Settings): string {
  if (settings.auth_type) return settings.auth_type.toLowerCase().replace(/^v3|_/g, '');
  if (settings.application_credential_id || settings.application_credential_name)
    return 'applicationcredential';
  if (settings.token && !settings.password) return settings.auth_url ? 'token' : 'admintoken';
  return 'password';
}

async function issueToken(settings: Settings, http: Http, method: object, scope?: object): Promise<Login> {
  const url = `${keystoneUrl(settings)}/auth/tokens`;
  const auth = { identity: { methods: Object.keys(method), ...method }, scope };
  try {
    const reply = await http.send<{ token?: Partial<Login> }>({ method: 'POST', url, body: { auth } });
    const token = reply.headers['x-subject-token'];
    if (typeof token !== 'string') throw new Error('the reply to signing in has no token: check auth_url');
    http.conceal(token);
    const { catalog = [], project } = reply.body.token ?? {};
    return { headers: { 'x-auth-token': token }, catalog, project };
  } catch (error) {
    if (!hasStatus(error, 401, 404)) throw error;
    const advice =
      'Keystone refused to sign in: check auth_url, the user, its secret, its domain and the project';
    throw new ApiError(`${advice} (${error.message})`, 401);
  }
}

function user(settings: Settings): object {
  if (settings.user_id) return { id: settings.user_id };
  return { name: requiredSetting(settings, 'username'), domain: domainOf('user', settings) };
}

function scope(settings: Settings): object | undefined {
  if (settings.system_scope) return { system: { all: true } };
  if (settings.trust_id) return { 'OS-TRUST:trust': { id: settings.trust_id } };
  const id = settings.project_id ?? settings.tenant_id;
  if (id) return { project: { id } };
  const name = settings.project_name ?? settings.tenant_name;
  if (name) return { project: { name, domain: domainOf('project', settings) } };
  const domain = reference('domain', settings);
  if (domain) return { domain };
  return settings.default_project_name
    ? scope({ ...settings, project_name: settings.default_project_name })
    : undefined;
}

function domainOf(owner: 'user' | 'project', settings: Settings): object {
  const fallback = { id: settings.default_domain ?? 'default' };
  return reference(`${owner}_domain`, settings) ?? reference('domain', settings) ?? fallback;
}

function reference(prefix: string, settings: Settings): object | undefined {
  const [id, name] = [settings[`${prefix}_id`], settings[`${prefix}_name`]];
  return id ? { id } : name ? { name } : undefined;
}
