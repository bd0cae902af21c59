import { readInstallConfig } from '../../lib/formats/install-config';
import { refusal, saved, SECRET } from './support';

const ID = '3f0c6a52-7d1e-4b8a-9c55-0e2d4f6a8b10';
const on = (openstack: object) => ({ platform: { openstack } });

function read(overrides: object) {
  const base = {
    metadata: { name: 'prod' },
    pullSecret: SECRET,
    ...on({ defaultMachinePlatform: { type: 'm1' } }),
  };
  return readInstallConfig(saved('install-config.yaml', { ...base, ...overrides }));
}

test('pools that are left out have three machines of the default flavor', () => {
  expect(read({})).toStrictEqual({
    clusterName: 'prod',
    controlPlane: { name: 'master', replicas: 3, flavor: 'm1' },
    workers: [{ name: 'worker', replicas: 3, flavor: 'm1' }],
    warnings: [],
  });
});

test("a pool's settings are laid over the defaults as the installer does", () => {
  const text = `
metadata: { name: prod }
platform:
  openstack:
    defaultMachinePlatform:
      type: m1
      zones: [az1, az2]
      serverGroupPolicy: anti-affinity
      rootVolume: { size: 50, types: [gold], zones: [ceph] }
      additionalNetworkIDs: [${ID}]
compute:
  - name: worker
    replicas: 0
    platform:
      openstack:
        type: m2
        zones: []
        serverGroupPolicy: ""
        rootVolume: { size: 100 }
        additionalNetworkIDs: []
        additionalSecurityGroupIDs: [${ID}]
`;
  const { controlPlane, workers } = readInstallConfig(saved('install-config.yaml', text));
  const shared = { zones: ['az1', 'az2'], policy: 'anti-affinity' };
  const volume = { types: ['gold'], zones: ['ceph'] };
  expect(controlPlane).toEqual({
    ...shared,
    name: 'master',
    replicas: 3,
    flavor: 'm1',
    rootVolume: { ...volume, sizeGiB: 50 },
    extraNetworkIds: [ID],
  });
  expect(workers).toEqual([
    {
      ...shared,
      name: 'worker',
      replicas: 0,
      flavor: 'm2',
      rootVolume: { ...volume, sizeGiB: 100 },
      extraNetworkIds: [],
      securityGroupIds: [ID],
    },
  ]);
});

test('deprecated keys are read and unknown keys ignored, with warnings', () => {
  const { controlPlane, warnings } = read({
    ...on({ computeFlavor: 'old' }),
    controlPlane: on({ zone: 'az1', rootVolume: { size: 30, type: 'gold' } }),
  });
  expect(controlPlane).toMatchObject({ flavor: 'old', rootVolume: { types: ['gold'] } });
  expect(warnings).toEqual([
    expect.stringContaining('computeFlavor is deprecated'),
    expect.stringContaining('controlPlane: the key "zone" is ignored (did you mean "zones"?)'),
    expect.stringContaining('rootVolume.type is deprecated'),
  ]);
});

const volume = { size: 30, types: ['gold'] };
test.each([
  [{ platform: { aws: {} } }, 'platform: is "aws"'],
  [{ compute: [{ platform: { vsphere: {} } }] }, 'compute: platform: is "vsphere"'],
  [{ metadata: {} }, 'has no metadata.name'],
  [on({}), 'controlPlane: has no flavor'],
  [on({ computeFlavor: 'a', defaultMachinePlatform: { type: 'b' } }), 'remove computeFlavor'],
  [{ controlPlane: { replicas: 0 } }, 'controlPlane: replicas: must be a whole number, 1 or more'],
  [{ compute: [{ name: 'infra' }] }, 'has a pool "infra"'],
  [{ compute: [{ name: 'worker' }, { name: 'worker' }] }, 'has 2 pools'],
  [{ controlPlane: on({ serverGroupPolicy: 'antiaffinity' }) }, 'did you mean "anti-affinity"?'],
  [{ controlPlane: on({ additionalNetworkIDs: ['storage'] }) }, 'must be a UUID'],
  [{ controlPlane: on({ failureDomains: [{}] }) }, 'failureDomains cannot be read'],
  [{ controlPlane: on({ rootVolume: { size: 30 } }) }, 'rootVolume has no types'],
  [{ controlPlane: on({ rootVolume: { ...volume, type: 'a' } }) }, 'has both type and types'],
  [{ controlPlane: on({ zones: ['a'], rootVolume: volume }) }, 'add rootVolume.zones'],
  [
    { controlPlane: on({ zones: ['a', 'b', 'c'], rootVolume: { ...volume, zones: ['x', 'y'] } }) },
    'has 3 zones and 2 rootVolume.zones',
  ],
])('%j is refused', (overrides, message) => {
  expect(refusal(() => read(overrides))).toContain(message);
});

test('a broken pull secret is not quoted', () => {
  const file = saved('install-config.yaml', `metadata: {name: a}\npullSecret: {"auth": "${SECRET}"}}\n`);
  expect(refusal(() => readInstallConfig(file))).toContain('line 2: not valid YAML');
});
