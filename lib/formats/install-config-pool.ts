// One `platform.openstack` block of a pool, after pkg/types/openstack in openshift/installer.
import { isUuid } from '../model/names';
import { didYouMean } from '../model/suggest';
import { quoted } from './errors';
import {
  field,
  isBlank,
  listOf,
  type Mapping,
  mapping,
  oneOf,
  trimmed,
  wholeNumber,
  withoutUndefined,
} from './values';

export interface PoolSettings {
  flavor?: string;
  zones?: string[];
  policy?: string;
  rootVolume?: RootVolume;
  securityGroupIds?: string[];
  extraNetworkIds?: string[];
}

interface RootVolume {
  sizeGiB: number;
  types?: string[];
  zones?: string[];
}

type Warn = (message: string) => void;

const POOL_KEYS = [
  'type',
  'zones',
  'serverGroupPolicy',
  'rootVolume',
  'additionalSecurityGroupIDs',
  'additionalNetworkIDs',
];
const VOLUME_KEYS = ['size', 'type', 'types', 'zones'];
const policy = oneOf(['affinity', 'anti-affinity', 'soft-affinity', 'soft-anti-affinity']);

/** Holds only what the block sets, so that it can be laid over the defaults. */
export function readPoolSettings(block: Mapping, warn: Warn): PoolSettings {
  if (block.failureDomains) throw new Error('failureDomains cannot be read: use zones and rootVolume.zones');
  warnOfOtherKeys(block, POOL_KEYS, warn);
  return withoutUndefined({
    flavor: field(block, 'type', trimmed) || undefined,
    zones: field(block, 'zones', names),
    policy: isBlank(block.serverGroupPolicy) ? undefined : field(block, 'serverGroupPolicy', policy),
    rootVolume: field(block, 'rootVolume', (volume) => readRootVolume(mapping(volume), warn)),
    securityGroupIds: field(block, 'additionalSecurityGroupIDs', listOf(uuid)),
    extraNetworkIds: field(block, 'additionalNetworkIDs', listOf(uuid)),
  });
}

export function resolvePoolSettings(
  defaults: PoolSettings,
  own: PoolSettings,
): PoolSettings & { flavor: string } {
  const { flavor, ...settings } = { ...defaults, ...own };
  if (!flavor)
    throw new Error('has no flavor: set its platform.openstack.type, or defaultMachinePlatform.type');
  if (own.rootVolume) settings.rootVolume = { ...defaults.rootVolume, ...own.rootVolume };
  if (settings.rootVolume) checkRootVolume(settings.rootVolume, settings.zones?.length ?? 0);
  return { flavor, ...settings };
}

function readRootVolume(volume: Mapping, warn: Warn): RootVolume {
  warnOfOtherKeys(volume, VOLUME_KEYS, (message) => warn(`rootVolume: ${message}`));
  const sizeGiB = field(volume, 'size', wholeNumber(1));
  if (!sizeGiB) throw new Error('has no size: add it, in GiB');
  const oldType = field(volume, 'type', trimmed);
  const types = field(volume, 'types', names);
  if (oldType && types) throw new Error('has both type and types: remove type');
  if (oldType) warn('rootVolume.type is deprecated: list it under rootVolume.types');
  return withoutUndefined({
    sizeGiB,
    types: oldType ? [oldType] : types,
    zones: field(volume, 'zones', names),
  });
}

function checkRootVolume({ types, zones }: RootVolume, computeZones: number): void {
  if (!types) throw new Error('rootVolume has no types: name a volume type');
  if (computeZones > 0 && !zones)
    throw new Error('has zones, but its rootVolume has none: add rootVolume.zones');
  const lengths = {
    zones: computeZones,
    'rootVolume.zones': zones?.length ?? 0,
    'rootVolume.types': types.length,
  };
  const several = Object.entries(lengths).filter(([, length]) => length > 1);
  if (new Set(several.map(([, length]) => length)).size > 1) {
    const counted = several.map(([key, length]) => `${length} ${key}`).join(' and ');
    throw new Error(
      `has ${counted}, which pair up by position: give each list one entry, or the same number`,
    );
  }
}

/** To the installer, an empty list is not set, and `[""]` is the cloud's default. */
function names(value: unknown): string[] | undefined {
  const list = listOf(trimmed)(value);
  if (list.every(isBlank)) return undefined;
  if (list.some(isBlank)) throw new Error('has an empty entry among its names: fill it in or remove it');
  return list;
}

function uuid(value: unknown): string {
  const id = trimmed(value);
  if (isUuid(id)) return id;
  throw new Error('must be a UUID, not a name');
}

function warnOfOtherKeys(block: Mapping, known: string[], warn: Warn): void {
  for (const key of Object.keys(block).filter((candidate) => !known.includes(candidate))) {
    warn(`the key ${quoted(key)} is ignored${didYouMean(key, known)}`);
  }
}
