import { TerraformLocal, TerraformStack } from 'cdktf';
import { Machine, Placement } from 'cdktf-openstack-pools';
import { newCluster, synth } from '../support/synth';

const metal = { flavor: 'bm', replicas: 1 };
const cycleWarnings = (warnings: string[]) => warnings.filter((warning) => warning.includes('depends on'));

function synthWorkers(options: (leader: Machine, stack: TerraformStack) => object) {
  const { servers, warnings } = synth((stack) => {
    const cluster = newCluster(stack);
    const [leader] = cluster.addControlPlane({ ...metal, placement: Placement.tagged() }).machines;
    cluster.addWorkerPool('db', { ...metal, placement: Placement.pinned(), ...options(leader, stack) });
  });
  return { awaited: servers['prod-control-plane-0'].depends_on, warnings: cycleWarnings(warnings) };
}

test.each<Parameters<typeof synthWorkers>[0]>([
  ({ instance }) => ({ userData: `join\n${instance.accessIpV4}` }),
  ({ instance }) => ({ perMachine: [{ ordinal: 0, metadata: { leader: instance.id } }] }),
  ({ instance }, stack) => ({ userData: new TerraformLocal(stack, 'leader', instance.id).asString }),
])('a pool does not wait for a pinned pool that refers to its server (%#)', (options) => {
  expect(synthWorkers(options)).toEqual({
    awaited: undefined,
    warnings: [expect.stringContaining('prod-db depends on prod-control-plane-0')],
  });
});

test("a reference to a machine's address keeps the order", () => {
  expect(synthWorkers(({ address }) => ({ userData: `join ${address}` }))).toEqual({
    awaited: ['openstack_compute_instance_v2.prod-db-0'],
    warnings: [],
  });
});

test('no cycle runs through two pairs of pools', () => {
  const { servers } = synth((stack) => {
    const cluster = newCluster(stack);
    for (const name of ['a', 'b']) {
      const [{ instance }] = cluster.addWorkerPool(name, {
        ...metal,
        placement: Placement.tagged(),
      }).machines;
      cluster.addWorkerPool(`pinned-${name}`, {
        ...metal,
        placement: Placement.pinned(),
        userData: instance.id,
      });
    }
  });
  expect([servers['prod-a-0'].depends_on, servers['prod-b-0'].depends_on]).toEqual([
    ['openstack_compute_instance_v2.prod-pinned-b-0'],
    undefined,
  ]);
});
