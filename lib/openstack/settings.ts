// Which cloud to talk to, and how.
import * as os from 'node:os';
import { didYouMean } from '../model/suggest';
import { CloudsFile, readCloudsFile, Settings } from './clouds-file';

export interface CloudChoice {
  readonly cloud?: string;
  readonly region?: string;
  readonly insecure?: boolean;
}

const PATHS = ['cacert', 'cert', 'key'];

// A named cloud takes only these from the environment: a leftover openrc must not change its user or project.
const FILLED_FROM_ENV = ['password', 'application_credential_secret', ...PATHS];

export function findSettings(choice: CloudChoice, env: NodeJS.ProcessEnv): Settings {
  const region = choice.region || env.OS_REGION_NAME || undefined;
  return {
    ...withHome(chosenCloud({ ...choice, region }, env), env.HOME ?? os.homedir()),
    ...(region && { region_name: region }),
    ...(choice.insecure && { insecure: 'true' }),
  };
}

/** No shell has expanded a `~` in clouds.yaml. */
function withHome(settings: Settings, home: string): Settings {
  const paths = PATHS.map((key) => [key, settings[key]?.replace(/^~(?=[/\\])/, () => home)]);
  return { ...settings, ...Object.fromEntries(paths) };
}

function chosenCloud(choice: CloudChoice, env: NodeJS.ProcessEnv): Settings {
  const fromEnv = settingsFromEnv(env);
  const name = choice.cloud ?? fromEnv.cloud;
  const envNamesCloud = fromEnv.auth_url || fromEnv.endpoint || fromEnv.baremetal_endpoint_override;
  if (envNamesCloud && (!name || name === 'envvars')) return fromEnv;

  const clouds = readCloudsFile(env);
  if (!clouds) {
    throw new Error(
      name
        ? `found no clouds.yaml to look up the cloud "${name}" in: put one in ~/.config/openstack, or set OS_CLIENT_CONFIG_FILE`
        : 'found no credentials: source an openrc file, or put a clouds.yaml in ~/.config/openstack and set OS_CLOUD',
    );
  }
  return {
    ...Object.fromEntries(FILLED_FROM_ENV.map((key) => [key, fromEnv[key]])),
    ...clouds.settingsOf(knownName(clouds, name), choice.region),
  };
}

function knownName({ file, names }: CloudsFile, name?: string): string {
  if (name ? names.includes(name) : names.length === 1) return name ?? names[0];
  const fault = name ? `has no cloud "${name}"${didYouMean(name, names)}` : `has ${names.length} clouds`;
  throw new Error(`${file} ${fault}: set --os-cloud or OS_CLOUD to one of [${names.join(', ')}]`);
}

function settingsFromEnv(env: NodeJS.ProcessEnv): Settings {
  return Object.fromEntries(
    Object.entries(env)
      .filter(([name, value]) => name.startsWith('OS_') && value)
      .map(([name, value]) => [name.slice('OS_'.length).toLowerCase(), value]),
  );
}

export function booleanSetting(settings: Settings, key: string): boolean | undefined {
  const value = settings[key];
  if (value === undefined) return undefined;
  if (/^(true|yes|on|1)$/i.test(value)) return true;
  if (/^(false|no|off|0)$/i.test(value)) return false;
  throw new Error(`the cloud's setting ${key} must be true or false, got "${value}"`);
}

export function numberSetting(settings: Settings, key: string): number | undefined {
  const value = settings[key];
  if (value === undefined) return undefined;
  if (Number(value) >= 0) return Number(value);
  throw new Error(`the cloud's setting ${key} must be a number, got "${value}"`);
}

export function requiredSetting(settings: Settings, key: string): string {
  const value = settings[key];
  if (value !== undefined) return value;
  throw new Error(`the credentials lack ${key}: set it in clouds.yaml, or set OS_${key.toUpperCase()}`);
}
