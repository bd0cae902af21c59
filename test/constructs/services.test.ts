import { OpenShiftAnsible, Placement } from 'cdktf-openstack-pools';
import { newCluster, synth } from '../support/synth';

function withPools(require: (cluster) => unknown, controlPlane = {}) {
  return synth((stack) => {
    const cluster = newCluster(stack);
    require(cluster);
    cluster.addControlPlane({ flavor: 'm', replicas: 3, labels: { role: 'master' }, ...controlPlane });
    cluster.addWorkerPool('infra', {
      flavor: 'l',
      replicas: 3,
      labels: { region: 'infra' },
      placement: Placement.spread({ zones: ['a', 'b'] }),
    });
    cluster.addWorkerPool('app', { flavor: 's', replicas: 4, managedExternally: true });
  });
}

test.each([
  [undefined, 7],
  ['region=infra', 3],
  ['topology.kubernetes.io/zone=a', 2],
  ['node.kubernetes.io/instance-type=s', 4],
  ['kubernetes.io/hostname=prod-infra-1', 1],
])('the selector %s gives %d replicas, from pools added after the call', (selector, replicas) => {
  let service;
  const { json } = withPools((cluster) => (service = cluster.requireService('my-router', { selector })));
  expect([service.replicas, json.output.prod_my_router_replicas.value]).toEqual([replicas, replicas]);
});

test('an explicit count wins, with a warning when it is larger', () => {
  const build = (replicas: number) =>
    withPools((cluster) => cluster.requireService('r', { matchLabels: { region: 'infra' }, replicas }));
  expect(build(0)).toMatchObject({ warnings: [], json: { output: { prod_r_replicas: { value: 0 } } } });
  expect(build(4).warnings).toEqual([expect.stringContaining('4 replicas and 3 schedulable')]);
});

test('the control plane counts only when it is schedulable', () => {
  const require = (cluster) => cluster.requireService('r', { selector: 'role=master' });
  expect(() => withPools(require)).toThrow(/only unschedulable ones do, in prod-control-plane/);
  expect(withPools(require, { schedulable: true }).json.output.prod_r_replicas.value).toBe(3);
});

test('a mistyped label gets a suggestion', () => {
  expect(() => withPools((cluster) => cluster.requireService('r', { selector: 'regoin=infra' }))).toThrow(
    /did you mean "region"/,
  );
});

test('a count that was read too early gets a warning', () => {
  expect(withPools((cluster) => cluster.requireService('r').replicas).warnings).toEqual([
    expect.stringContaining('read as 0 and is now 7'),
  ]);
});

test("openshift-ansible's variables become services, with a warning for the old name", () => {
  const variables = OpenShiftAnsible.fromVariables({
    openshift_router_selector: 'topology.kubernetes.io/zone = a',
    openshift_hosted_registry_replicas: 2,
    openshift_schedulable: 'No',
  });
  const { json, warnings } = withPools((cluster) => variables.requireServices(cluster));
  expect(json.output).toMatchObject({
    prod_router_replicas: { value: 2 },
    prod_registry_replicas: { value: 2 },
  });
  expect([warnings, variables.schedulable]).toEqual([
    [expect.stringContaining('openshift_hosted_router_selector')],
    false,
  ]);
});
