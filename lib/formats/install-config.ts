// The machine pools of OpenShift's install-config.yaml. Nothing else is copied, so the pull secret never is.
import { parseYaml } from './documents';
import { prefixed, quoted, within } from './errors';
import { readFile } from './files';
import { type PoolSettings, readPoolSettings, resolvePoolSettings } from './install-config-pool';
import { field, isMapping, listOf, type Mapping, mapping, trimmed, wholeNumber } from './values';

export interface InstallConfigPool extends PoolSettings {
  name: string;
  replicas: number;
  flavor: string;
}

export interface InstallConfig {
  clusterName: string;
  controlPlane: InstallConfigPool;
  workers: InstallConfigPool[];
  warnings: string[];
}

const DEFAULT_REPLICAS = 3;

export function readInstallConfig(file: string): InstallConfig {
  const config = readFile(file, (text) => fromDocument(parseYaml(text)));
  return { ...config, warnings: prefixed(file, config.warnings) };
}

function fromDocument(document: unknown): InstallConfig {
  if (!isMapping(document)) throw new Error('is not an install-config.yaml: check the path');
  const platform = field(document, 'platform', openstackPart);
  if (!platform) throw new Error('has no platform.openstack: add it');
  const clusterName = field(document, 'metadata', (metadata) => field(mapping(metadata), 'name', trimmed));
  if (!clusterName) throw new Error("has no metadata.name: add the cluster's name");

  const warnings: string[] = [];
  const defaults = within('platform.openstack', () => readDefaults(platform, warnings));
  const readPool = (place: string, name: string, pool: Mapping, minimum: number): InstallConfigPool =>
    within(place, () => {
      const own = field(pool, 'platform', openstackPart) ?? {};
      const settings = readPoolSettings(own, (message) => warnings.push(`${place}: ${message}`));
      const replicas = field(pool, 'replicas', wholeNumber(minimum)) ?? DEFAULT_REPLICAS;
      return { name, replicas, ...resolvePoolSettings(defaults, settings) };
    });

  const controlPlane = readPool('controlPlane', 'master', field(document, 'controlPlane', mapping) ?? {}, 1);
  const worker = readPool('compute', 'worker', field(document, 'compute', onlyComputePool) ?? {}, 0);
  if (document.arbiter) warnings.push('the arbiter pool is not read: add it in code');
  return { clusterName, controlPlane, workers: [worker], warnings };
}

function openstackPart(value: unknown): Mapping | undefined {
  const platforms = mapping(value);
  const other = Object.keys(platforms).find((name) => name !== 'openstack' && platforms[name] !== null);
  if (other)
    throw new Error(`is ${quoted(other)}, but only "openstack" can be read: write the pools in code`);
  return field(platforms, 'openstack', mapping);
}

function onlyComputePool(value: unknown): Mapping | undefined {
  const pools = listOf(mapping)(value);
  const misnamed = pools
    .map((pool) => field(pool, 'name', trimmed))
    .find((name) => name && name !== 'worker');
  if (misnamed || pools.length > 1) {
    const found = misnamed ? `a pool ${quoted(misnamed)}` : `${pools.length} pools`;
    throw new Error(`has ${found}, but the installer takes one, named "worker": add other pools in code`);
  }
  return pools[0];
}

function readDefaults(platform: Mapping, warnings: string[]): PoolSettings {
  const key = 'defaultMachinePlatform';
  const warn = (message: string): unknown => warnings.push(`${key}: ${message}`);
  const defaults = field(platform, key, (value) => readPoolSettings(mapping(value), warn)) ?? {};
  const oldFlavor = field(platform, 'computeFlavor', trimmed);
  if (!oldFlavor) return defaults;
  if (defaults.flavor && defaults.flavor !== oldFlavor) {
    throw new Error(`computeFlavor and ${key}.type differ: remove computeFlavor`);
  }
  warnings.push(`computeFlavor is deprecated: move it to ${key}.type`);
  return { ...defaults, flavor: oldFlavor };
}
