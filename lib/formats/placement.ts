// placement.json, which synthesis writes and the command line tool reads.
import { PinMethod } from '../model/pins';
import type {
  PlacedGroup,
  PlacedMachine,
  PlacedPool,
  PlacedPort,
  PlacedVolume,
  StackPlacement,
} from '../model/placement';
import type { MachineRequest, PinnedRequest, PoolRequest, TaggedRequest } from '../model/request';
import { parseJson } from './documents';
import { readFile } from './files';
import { count, field, fields, flag, listOf, mapOf, mapping, oneOf, text, versionOne } from './values';

const port = fields<PlacedPort>({ address: text, key: text, network: text }, ['address']);

const volume = fields<PlacedVolume>({ address: text, name: text, zone: text, attachment: text }, [
  'address',
  'name',
]);

const machine = fields<PlacedMachine>(
  {
    name: text,
    cluster: text,
    pool: text,
    address: text,
    ordinal: count,
    zone: text,
    group: text,
    pin: text,
    node: fields<NonNullable<PlacedMachine['node']>>({ name: text, uuid: text }),
    pinWritten: flag,
    ports: listOf(port),
    rootVolume: volume,
    dataVolumes: listOf(volume),
    floatingIp: text,
  },
  ['name', 'pool', 'address'],
);

const pinned = fields<PinnedRequest>(
  {
    kind: () => 'pinned',
    method: oneOf(Object.values(PinMethod)),
    pin: text,
    selector: text,
    spreadBy: text,
    resourceClass: text,
  },
  ['method', 'pin'],
);

const tagged = fields<TaggedRequest>(
  { kind: () => 'tagged', capabilities: mapOf(text), traits: listOf(text), resourceClass: text },
  ['capabilities', 'traits'],
);

function placementRequest(value: unknown): PoolRequest['placement'] {
  const kind = field(mapping(value), 'kind', oneOf(['spread', 'pinned', 'tagged'] as const));
  if (!kind) throw new Error('has no "kind": add it');
  return kind === 'spread' ? { kind } : { pinned, tagged }[kind](value);
}

const machineRequest = fields<MachineRequest>(
  { name: text, formerName: text, ordinal: count, zone: text, pin: text, node: text },
  ['name', 'ordinal'],
);

const request = fields<PoolRequest>(
  { id: text, flavor: text, placement: placementRequest, machines: listOf(machineRequest) },
  ['id', 'placement', 'machines'],
);

const pool = fields<PlacedPool>(
  { cluster: text, name: text, controlPlane: flag, inventory: text, check: text, request },
  ['name', 'controlPlane', 'request'],
);

const group = fields<PlacedGroup>(
  { name: text, address: text, policy: text, variable: text, maxServerPerHost: count },
  ['name'],
);

// Unknown keys are ignored, so that a later release can add fields within version 1.
const stack = fields<StackPlacement>(
  {
    version: versionOne,
    machines: listOf(machine),
    pools: listOf(pool),
    groups: listOf(group),
    deferredProblems: listOf(text),
  },
  ['version', 'machines'],
);

export function readPlacement(file: string): StackPlacement {
  return readFile(file, (source) => {
    try {
      return stack(parseJson(source));
    } catch (error) {
      throw new Error(`${(error as Error).message} (\`cdktf synth\` writes this file afresh)`, {
        cause: error,
      });
    }
  });
}

export function renderPlacement(placement: StackPlacement): string {
  return `${JSON.stringify(placement, null, 2)}\n`;
}
