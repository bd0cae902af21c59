// clouds.yaml and its companions, found as openstack/config/loader.py finds them.
import * as fs from 'node:fs';
import * as os from 'node:os';
import * as path from 'node:path';
import { parseYaml } from '../formats/documents';
import { readFile } from '../formats/files';
import { isMapping, Mapping } from '../formats/values';

/** One cloud's settings, with those under `auth` moved up beside the rest. */
export type Settings = Record<string, string | undefined>;

export interface CloudsFile {
  readonly file: string;
  readonly names: string[];
  settingsOf(name: string, region?: string): Settings;
}

export function readCloudsFile(env: NodeJS.ProcessEnv): CloudsFile | undefined {
  const file = findFile('clouds', env, env.OS_CLIENT_CONFIG_FILE);
  if (!file) return undefined;
  const clouds = readSection(file, 'clouds');
  const secureFile = findFile('secure', env, env.OS_CLIENT_SECURE_FILE);
  const secrets = secureFile ? readSection(secureFile, 'clouds') : {};
  return {
    file,
    names: Object.keys({ ...clouds, ...secrets }),
    settingsOf(name, region) {
      const own = { ...flatten(clouds[name], region), ...flatten(secrets[name], region) };
      return { ...profileOf(own, env), ...own };
    },
  };
}

function profileOf(own: Settings, env: NodeJS.ProcessEnv): Settings {
  if (!own.profile) return {};
  const file = findFile('clouds-public', env);
  const profile = file && readSection(file, 'public-clouds')[own.profile];
  if (!profile && !own.auth_url) {
    throw new Error(`no clouds-public.yaml has the profile "${own.profile}": give the cloud an auth_url`);
  }
  return flatten(profile);
}

function findFile(stem: string, env: NodeJS.ProcessEnv, named?: string): string | undefined {
  if (named) {
    // Going on to the next file could sign in to another cloud than the one meant.
    if (!fs.existsSync(named)) throw new Error(`${named} does not exist: correct or unset OS_CLIENT_*_FILE`);
    return named;
  }
  const home = env.HOME ?? os.homedir();
  const configFolders = [
    env.XDG_CONFIG_HOME,
    process.platform === 'darwin' ? path.join(home, 'Library/Application Support') : undefined,
    env.LOCALAPPDATA && path.join(env.LOCALAPPDATA, 'OpenStack'),
    path.join(home, '.config'),
    '/etc/xdg',
    '/etc',
  ];
  return ['.', ...configFolders.flatMap((folder) => (folder ? path.join(folder, 'openstack') : []))]
    .flatMap((folder) => ['yaml', 'yml', 'json'].map((ending) => path.resolve(folder, `${stem}.${ending}`)))
    .find((file) => fs.existsSync(file));
}

function readSection(file: string, section: string): Mapping {
  const content = readFile(file, parseYaml) ?? { [section]: {} };
  if (!isMapping(content) || !isMapping(content[section])) {
    throw new Error(`${file} has no "${section}:" at its top, with each cloud's name indented under it`);
  }
  return content[section];
}

function flatten(entry: unknown, region?: string): Settings {
  if (!isMapping(entry)) return {};
  const fields = Object.entries({ ...entry, ...(isMapping(entry.auth) && entry.auth) })
    .filter(([, value]) => typeof value === 'string' && value !== '')
    .map(([key, value]) => [key.replaceAll('-', '_'), value]);
  const settings: Settings = Object.fromEntries(fields);
  if (!Array.isArray(entry.regions)) return settings;

  const regions = entry.regions.map((item): Mapping => (isMapping(item) ? item : { name: item }));
  const region_name = region ?? settings.region_name ?? (regions[0]?.name as string | undefined);
  return { ...settings, ...flatten(regions.find(({ name }) => name === region_name)?.values), region_name };
}
