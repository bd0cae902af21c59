// The kind of value that each prop of a pool takes. The other checks rely on it.
import { Construct } from 'constructs';
import { Inventory } from '../inventory';
import { ServerGroup } from '../server-group';
import {
  FLAG,
  kind,
  listOf,
  mapOf,
  OBJECT,
  orToken,
  PROVIDER,
  requireShapes,
  SCALAR,
  Shapes,
  struct,
  TEXT,
  TEXTS,
} from '../shapes';
import { ENDPOINT } from '../surroundings/endpoint';
import {
  DataVolume,
  ExtraNetwork,
  MachineOverrides,
  RootVolume,
  SchedulerHints,
  Taint,
} from './option-parts';
import { MachinePoolProps } from './options';

const POOL: Shapes<MachinePoolProps> = {
  configDrive: FLAG,
  controlPlane: FLAG,
  deletionProtection: FLAG,
  floatingIps: FLAG,
  managedExternally: FLAG,
  replaceOnChange: FLAG,
  schedulable: FLAG,
  flavor: TEXT,
  flavorId: TEXT,
  image: TEXT,
  keyPair: TEXT,
  userData: SCALAR,
  allowedAddressPairs: TEXTS,
  schedulerFilters: TEXTS,
  securityGroups: TEXTS,
  skipOrdinals: listOf(SCALAR),
  tags: orToken(TEXTS),
  labels: mapOf(SCALAR),
  metadata: mapOf(SCALAR),
  endpoint: ENDPOINT,
  flavorProvider: PROVIDER,
  provider: PROVIDER,
  inventory: kind('made with Inventory.fromFile or .fromNodes', (value) => value instanceof Inventory),
  rootVolume: struct<RootVolume>({ types: TEXTS, zones: TEXTS, retiring: FLAG }),
  dataVolumes: listOf(struct<DataVolume>({ volumeType: TEXT, zones: TEXTS })),
  extraNetworks: listOf(struct<ExtraNetwork>({ retiring: FLAG })),
  taints: listOf(struct<Taint>({ key: TEXT }, 'key')),
  perMachine: listOf(
    struct<MachineOverrides>({
      userData: SCALAR,
      metadata: mapOf(SCALAR),
      addresses: TEXTS,
      extraAddresses: mapOf(TEXT),
    }),
  ),
  schedulerHints: struct<SchedulerHints>({
    group: TEXT,
    sameHost: orToken(TEXTS),
    differentHost: orToken(TEXTS),
    query: orToken(listOf(SCALAR)),
    buildNearHostIp: TEXT,
    additionalProperties: mapOf(SCALAR),
  }),
};

const GROUP = kind(
  'a ServerGroup (an id goes in schedulerHints.group)',
  (value) => value instanceof ServerGroup,
);

export function checkShapes(scope: Construct, props: MachinePoolProps): void {
  requireShapes(scope, props, POOL);
  const { _spread = {}, _pinned = {}, _tagged = {} } = props.placement ?? {};
  for (const options of [_spread, _pinned, _tagged]) OBJECT(scope, 'the options of a placement', options);
  requireShapes(scope, _spread, { zones: TEXTS, group: GROUP });
  requireShapes(scope, _pinned, { selector: TEXT, matchLabels: mapOf(TEXT), nodes: listOf(SCALAR) });
  requireShapes(scope, _tagged, { profile: TEXT, capabilities: mapOf(SCALAR), traits: TEXTS });
}
