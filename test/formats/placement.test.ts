import { readPlacement, renderPlacement } from '../../lib/formats/placement';
import { PinMethod } from '../../lib/model/pins';
import type { StackPlacement } from '../../lib/model/placement';
import type { PoolRequest } from '../../lib/model/request';
import { refusal, saved } from './support';

const machine = { name: 'prod-db-0', pool: 'db', address: 'openstack_compute_instance_v2.prod-db-0' };
const read = (content: unknown) => readPlacement(saved('placement.json', content));

function pool(placement: PoolRequest['placement']) {
  const machines = [{ name: 'prod-db-0', formerName: 'db-0', ordinal: 0, zone: 'az1', pin: 'p', node: 'n' }];
  return {
    cluster: 'prod',
    name: 'db',
    controlPlane: false,
    inventory: '../inventory.json',
    check: 'check.db',
    request: { id: 'prod-db', flavor: 'bm', placement, machines },
  };
}

test('every field survives writing and reading', () => {
  const volume = { address: 'v', name: 'data', zone: 'ceph', attachment: 'a' };
  const placement: StackPlacement = {
    version: 1,
    machines: [
      {
        ...machine,
        cluster: 'prod',
        ordinal: 0,
        zone: 'az1',
        group: 'g',
        pin: 'p',
        node: { name: 'n', uuid: 'u' },
        pinWritten: false,
        ports: [{ address: 'p', key: 'storage', network: 'net' }],
        rootVolume: volume,
        dataVolumes: [volume],
        floatingIp: 'f',
      },
    ],
    pools: [
      pool({ kind: 'spread' }),
      pool({ kind: 'tagged', capabilities: { profile: 'db' }, traits: ['CUSTOM_A'], resourceClass: 'bm' }),
      pool({
        kind: 'pinned',
        method: PinMethod.CAPABILITY,
        pin: 'db-%index%',
        selector: '',
        spreadBy: 'rack',
        resourceClass: 'bm',
      }),
    ],
    groups: [{ name: 'g', address: 'g[0]', policy: 'anti-affinity', variable: 'v', maxServerPerHost: 2 }],
    deferredProblems: ['no node fits'],
  };
  expect(read(renderPlacement(placement))).toEqual(placement);
});

test('machines are enough, and fields of a later release are passed over', () => {
  expect(read({ version: 1, machines: [{ ...machine, later: 1 }] })).toEqual({
    version: 1,
    machines: [machine],
  });
});

test.each([
  [{ version: 2 }, 'upgrade cdktf-openstack-pools'],
  [{ version: 1 }, 'has no "machines"'],
  [
    { version: 1, machines: [machine, { ...machine, pinWritten: 7 }] },
    'machines: entry 2: pinWritten: must be true or false',
  ],
  [{ version: 1, machines: [], pools: [pool({ kind: 'pined' } as any)] }, 'did you mean "pinned"?'],
  ['{"version": 1,\n"machi', 'line 2: not valid JSON'],
])('a damaged file is refused with the way out (%#)', (content, message) => {
  const refused = refusal(() => read(content));
  expect(refused).toContain(message);
  expect(refused).toMatch(/placement\.json: .*cdktf synth/);
});
