import * as path from 'node:path';
import {
  AnsibleInventory,
  Bastion,
  Endpoint,
  InstallConfig,
  KubeOneOutputs,
  OpenShiftMachineSets,
  Placement,
  TripleOHints,
} from 'cdktf-openstack-pools';
import { parse } from 'yaml';
import { ROOT } from '../support/examples';
import { newCluster, newStack, synth, UUID } from '../support/synth';

const POOL = { flavor: 'small', replicas: 1 };

function exported(Exporter, props = {}, workers = {}, controlPlane = {}) {
  return synth((stack) => {
    const cluster = newCluster(stack, {
      apiEndpoint: Endpoint.fromAddress('api.example.com'),
      bastion: Bastion.fromAddress('gate', 'jump'),
    });
    new Exporter(stack, 'export', { cluster, ...props });
    cluster.addControlPlane({ ...POOL, replicas: 3, ...controlPlane });
    cluster.addWorkerPool('own', POOL);
    cluster.addWorkerPool('worker', { ...POOL, managedExternally: true, ...workers });
  });
}

describe('KubeOne', () => {
  test('a machine is either static or managed, never both', () => {
    const { json, servers, groups } = exported(KubeOneOutputs);
    expect(Object.keys(json.output.kubeone_static_workers.value)).toEqual(['own']);
    expect(Object.keys(json.output.kubeone_workers.value)).toEqual(['prod-worker-0']);
    expect([servers['prod-worker-0'], groups['prod-worker']]).toEqual([undefined, expect.anything()]);
  });

  test('the leader comes first, and a schedulable control plane is untainted', () => {
    const { json } = exported(KubeOneOutputs, { leader: 'prod-control-plane-1' }, {}, { schedulable: true });
    expect(json.output.kubeone_api.value).toEqual({ endpoint: 'api.example.com' });
    expect(json.output.kubeone_hosts.value.control_plane).toMatchObject({
      hostnames: ['prod-control-plane-1', 'prod-control-plane-0', 'prod-control-plane-2'],
      private_address: [1, 0, 2].map((index) => `\${local.prod-control-plane_addresses[${index}]}`),
      untaint: true,
      bastion_user: 'jump',
    });
  });

  test('taints reach managed workers, and get a warning where there is no place for them', () => {
    const taints = [{ key: 'a', effect: 'NoSchedule' }];
    const { json, warnings } = exported(KubeOneOutputs, {}, { taints }, { taints });
    expect(json.output.kubeone_workers.value['prod-worker-0'].providerSpec.taints).toEqual(taints);
    expect(warnings).toEqual([expect.stringContaining('taints of prod-control-plane')]);
  });

  test('a second cluster in the stack is refused', () => {
    const build = () =>
      synth((stack) =>
        ['a', 'b'].map(
          (name) => new KubeOneOutputs(stack, `k${name}`, { cluster: newCluster(stack, { name }) }),
        ),
      );
    expect(build).toThrow(/already has those of a: put b in a stack of its own/);
  });

  test("the outputs can be in another stack than the cluster's", () => {
    const { stacks } = synth((stack, app) => {
      const cluster = newCluster(stack);
      new KubeOneOutputs(newStack(app, 'out'), 'k', { cluster });
      cluster.addControlPlane(POOL);
    });
    expect(stacks.out.json.output.kubeone_api.value.endpoint).toContain('terraform_remote_state');
  });
});

describe('Ansible', () => {
  const inventoryOf = (result, cluster = 'prod') =>
    parse(result.json.output[`${cluster}_ansible_inventory`].value).all;

  test('hosts are in the order of their ordinals, after one is retired too', () => {
    const { children } = inventoryOf(
      exported(AnsibleInventory, {}, {}, { replicas: 11, skipOrdinals: [1], schedulable: true }),
    );
    const expected = [0, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11].map((ordinal) => `prod-control-plane-${ordinal}`);
    expect(Object.keys(children.etcd.hosts)).toEqual(expected);
    expect(Object.keys(children.kube_node.hosts)).toEqual([...expected, 'prod-own-0']);
  });

  test('an endpoint with a host name is given as a name', () => {
    expect(inventoryOf(exported(AnsibleInventory)).vars).toMatchObject({
      apiserver_loadbalancer_domain_name: 'api.example.com',
      loadbalancer_apiserver: { port: 6443 },
    });
  });

  test('two clusters never mix', () => {
    const result = synth((stack) => {
      for (const name of ['east', 'west']) {
        const cluster = newCluster(stack, { name });
        cluster.addControlPlane(POOL);
        new AnsibleInventory(stack, `${name}-inventory`, { cluster });
      }
    });
    expect(Object.keys(inventoryOf(result, 'west').hosts)).toEqual(['west-control-plane-0']);
  });

  test('text that Ansible would run is refused, as is an unknown leader', () => {
    expect(() => exported(AnsibleInventory, {}, {}, { labels: { a: '{{ x }}' } })).toThrow(/as a template/);
    expect(() => exported(AnsibleInventory, { leader: 'prod-control-plane-9' })).toThrow(
      /is no control-plane machine/,
    );
  });
});

describe('OpenShift', () => {
  test("there is a MachineSet for each domain, with the installer's names, labels and split", () => {
    const workers = {
      replicas: 2,
      placement: Placement.spread({ zones: ['a', 'b', 'c'] }),
      rootVolume: { sizeGiB: 30, types: ['fast'], zones: ['x', 'y', 'z'] },
      labels: { tier: 'web' },
    };
    const sets = exported(OpenShiftMachineSets, { infraId: 'id' }, workers).json.output.prod_machine_sets
      .value;
    expect(sets.map(({ metadata, spec }) => [metadata.name, spec.replicas])).toEqual([
      ['id-worker-0', 1],
      ['id-worker-1', 1],
      ['id-worker-2', 0],
    ]);
    const label = (name: string) => `machine.openshift.io/cluster-api-${name}`;
    const own = {
      [label('cluster')]: 'id',
      [label('machine-role')]: 'worker',
      [label('machine-type')]: 'worker',
    };
    const selector = { [label('cluster')]: 'id', [label('machineset')]: 'id-worker-2' };
    expect(sets[2]).toEqual({
      apiVersion: 'machine.openshift.io/v1beta1',
      kind: 'MachineSet',
      metadata: { name: 'id-worker-2', namespace: 'openshift-machine-api', labels: own },
      spec: {
        replicas: 0,
        selector: { matchLabels: selector },
        template: {
          metadata: { labels: { ...own, ...selector } },
          spec: {
            metadata: { labels: { tier: 'web' } },
            providerSpec: {
              value: {
                apiVersion: 'machine.openshift.io/v1alpha1',
                kind: 'OpenstackProviderSpec',
                cloudName: 'openstack',
                cloudsSecret: { name: 'openstack-cloud-credentials', namespace: 'openshift-machine-api' },
                userDataSecret: { name: 'worker-user-data' },
                flavor: 'small',
                image: '',
                rootVolume: { sourceUUID: 'ubuntu', diskSize: 30, volumeType: 'fast', availabilityZone: 'z' },
                availabilityZone: 'c',
                serverGroupName: '${local.prod-worker_c_group_name}',
                serverGroupID: '${local.prod-worker_c_group_id}',
                networks: [{ uuid: '${data.openstack_networking_network_v2.prod-worker.id}' }],
                securityGroups: [{ name: 'id-worker' }],
                tags: ['openshiftClusterID=id'],
                serverMetadata: { Name: 'id-worker', openshiftClusterID: 'id' },
              },
            },
          },
        },
      },
    });
  });

  test('a tagged pool is exported with its derived flavor', () => {
    const [set] = exported(OpenShiftMachineSets, {}, { placement: Placement.tagged({ profile: 'x' }) }).json
      .output.prod_machine_sets.value;
    expect(set.spec.template.spec.providerSpec.value.flavor).toBe(
      '${openstack_compute_flavor_v2.prod-worker.name}',
    );
  });
});

test.each([KubeOneOutputs, OpenShiftMachineSets])('%p refuses what its target cannot express', (Exporter) => {
  const workers = {
    userData: 'x',
    schedulerHints: { differentHost: [UUID] },
    dataVolumes: [{ name: 'd', sizeGiB: 1 }],
  };
  expect(() => exported(Exporter, {}, workers)).toThrow(
    /scheduler hints, which .* cannot express.*dataVolumes.*userData/s,
  );
});

describe('imports', () => {
  test("an install-config's pools keep their zones, volumes and policy", () => {
    const config = InstallConfig.fromFile(path.join(ROOT, 'examples/data/install-config.yaml'));
    const { servers, groups, of } = synth((stack) =>
      config.addPoolsTo(newCluster(stack, { name: config.clusterName })),
    );
    expect(Object.keys(servers)).toHaveLength(8);
    expect(servers['ocp-worker-4']).toMatchObject({ flavor_name: 'm1.medium', availability_zone: 'az2' });
    expect(groups['ocp-control-plane'].policies).toEqual(['anti-affinity']);
    expect(of('blockstorage_volume_v3')['ocp-control-plane-2_root']).toMatchObject({
      size: 100,
      volume_type: 'fast',
      availability_zone: 'az3',
    });
  });

  test("TripleO's hints give a role's pins, or the nearest role", () => {
    const hints = TripleOHints.fromFile(path.join(ROOT, 'examples/data/scheduler-hints.yaml'));
    expect(hints.pinOf('Controller')).toBe('controller-%index%');
    expect(() => hints.pinOf('Controler')).toThrow(/did you mean "Controller"/);
  });
});

test.each([
  ['My_Cluster', /infraId "My_Cluster" is no hostname/],
  ['x'.repeat(60), /MachineSet name "x+-a-0" has 64 characters/],
])('an infraId that Kubernetes would refuse is refused (%#)', (infraId, message) => {
  const build = (stack) => {
    const cluster = newCluster(stack);
    cluster.addWorkerPool('a', { flavor: 's', replicas: 1, managedExternally: true });
    new OpenShiftMachineSets(stack, 'sets', { cluster, infraId });
  };
  expect(() => synth(build)).toThrow(message);
});
