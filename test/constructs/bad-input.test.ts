import { TerraformVariable, Testing, Token } from 'cdktf';
import {
  Bastion,
  Endpoint,
  MachinePool,
  Network,
  PinMethod,
  Placement,
  ServerGroupPolicy,
} from 'cdktf-openstack-pools';
import { BASE, newCluster, newStack, synth, synthControlPlane, synthPool, UUID } from '../support/synth';

const { spread, pinned, tagged } = Placement;
const token = { resolve: () => '${var.x}', creationStack: [], toString: () => '' };
const many = (count: number) => Array.from({ length: count }, (_, index) => `k${index}`);
const fixed = (...addresses: string[]) => ({
  network: Network.fromName('net', { cidrs: ['10.0.0.0/24'] }),
  perMachine: addresses.map((address, ordinal) => ({ ordinal, addresses: [address] })),
});

// prettier-ignore
test.each<[object, RegExp]>([
  [{ replicas: -1 }, /replicas must be a whole number of 0 or more, got -1/],
  [{ replicas: 1.5 }, /replicas .* got 1.5/],
  [{ replicas: NaN }, /replicas .* got NaN/],
  [{ replicas: '3' }, /replicas .* got "3"/],
  [{ replicas: Token.asNumber(token) }, /replicas .* plain value, got a Terraform expression/],
  [{ replicas: 1e9 }, /1000000000 machines, and the limit is 50,000: split/],
  [{ skipOrdinals: [-1] }, /skipOrdinals .* got -1/],
  [{ flavor: undefined }, /give flavor or flavorId/],
  [{ flavorId: '1' }, /both set: keep one/],
  [{ image: '' }, /image must be text that is not empty/],
  [{ network: 'net' }, /network is "net": use Network.fromName/],
  [{ placement: { zones: [] } }, /make it with Placement.spread/],
  [{ userData: 'é'.repeat(24_575) }, /49150 bytes and Nova takes 49149/],
  [{ perMachine: [{ ordinal: 1, userData: 'x'.repeat(49_150) }] }, /userData of ordinal 1 has 49150 bytes/],
  [{ perMachine: [{ ordinal: 1 }, { ordinal: 1 }] }, /"ordinal 1" twice/],
  [{ metadata: { 'a/b': '' } }, /metadata key "a\/b" .* labels/],
  [{ metadata: { a: 'x'.repeat(256) } }, /metadata "a" has 256 characters/],
  [{ metadata: { 'openstack-pools:spec': '' } }, /belongs to this library/],
  [{ metadata: Object.fromEntries(many(127).map((key) => [key, ''])) }, /127 items/],
  [{ metadata: { a: 'hi 🙂' } }, /metadata "a", "hi 🙂" has the character 🙂/],
  [{ tags: ['🙂'] }, /tag "🙂" has the character/],
  [{ schedulerHints: { buildNearHostIp: '10.0.0.1/99' } }, /"10.0.0.1\/99" is no address/],
  [{ tags: many(51) }, /51 entries/],
  [{ tags: ['a,b'] }, /tag "a,b"/],
  [{ tags: ['x'.repeat(61)] }, /up to 60 characters/],
  [{ taints: [{ key: 'a', effect: 'Never' }] }, /"Never" is unknown: use NoSchedule/],
  [{ placement: spread({ zones: [Token.asString(token)] }) }, /zones is needed at synthesis/],
  [{ placement: spread({ zones: ['a', 'b', 'c'] }), rootVolume: { sizeGiB: 1, types: ['x', 'y'] } }, /rootVolume.types has 2 entries.*zones makes 3/],
  [{ rootVolume: { sizeGiB: 0 } }, /sizeGiB .* got 0/],
  [{ placement: spread({ groupSize: 0 }) }, /groupSize .* got 0/],
  [{ placement: spread({ policy: 'affinity' as any }) }, /must be a ServerGroupPolicy/],
  [{ placement: spread({ policy: ServerGroupPolicy.AFFINITY, maxServerPerHost: 2 }) }, /only with anti-affinity/],
  [{ placement: spread({ policy: ServerGroupPolicy.AFFINITY }), schedulerHints: { group: UUID } }, /policy would have no effect/],
  [{ schedulerHints: { sameHost: ['web-0'] } }, /"web-0", which is no id/],
  [{ schedulerHints: { query: ['='] } }, /too short/],
  [{ schedulerHints: { additionalProperties: { group: UUID } } }, /use schedulerHints.group/],
  [{ placement: pinned({ pin: 'a,%index%' }) }, /pin "a,%index%" holds "," or ":"/],
  [{ placement: pinned({ pin: 'a:%index%' }) }, /pin "a:%index%" holds/],
  [{ placement: pinned({ pin: 'same' }) }, /same pin: put %index% in it/],
  [{ placement: pinned({ selector: 'a in (' }) }, /selector: .*column/s],
  [{ placement: pinned({ nodes: ['a', 'b'] }) }, /no node for ordinal 2/],
  [{ placement: pinned({ nodes: ['a', 'b', 'a'] }) }, /nodes has "a" twice/],
  [{ placement: pinned({ method: PinMethod.HYPERVISOR }) }, /give an inventory/],
  [{ placement: pinned(), managedExternally: true }, /MachineSet .* cannot express a pin/],
  [{ placement: pinned(), renamedFrom: 'old' }, /set pin: 'prod-old-%index%'/],
  [{ placement: pinned(), schedulerHints: { group: UUID } }, /cannot join a server group/],
  [{ placement: tagged({ profile: 'a:b' }) }, /"a:b" holds/],
  [{ placement: tagged({ capabilities: { host: 'a' } }) }, /"host" is shadowed/],
  [{ placement: tagged({ capabilities: { gen: '>= many' } }) }, /gen ">= many"/],
  [{ placement: tagged({ capabilities: { boot_mode: 's== uefi' } }) }, /would fail in Ironic/],
  [{ placement: tagged({ traits: ['gpu'] }) }, /like CUSTOM_GPU/],
  [{ dataVolumes: [{ name: 'A b', sizeGiB: 1 }] }, /"A b" is no hostname/],
  [{ floatingIps: true }, /floating IP needs an external network/],
  [{ allowedAddressPairs: ['10.0.0.0/33'] }, /is no CIDR/],
  [{ rootVolume: { sizeGiB: 1, retiring: token } }, /rootVolume.retiring must be a plain true or false/],
  [{ schedulable: 'false' }, /schedulable must be a plain true or false, got "false"/],
  [{ placement: spread({ group: UUID as any }) }, /group must be a ServerGroup .*schedulerHints.group/],
  [{ placement: tagged({ traits: 'CUSTOM_A' as any }) }, /traits must be a list, got "CUSTOM_A"/],
  [{ skipOrdinals: 1 }, /skipOrdinals must be a list, got 1/],
  [{ labels: null }, /labels must be an object, got null/],
  [{ tags: 'abc' }, /tags must be a list, got "abc"/],
  [{ taints: [{ effect: 'NoSchedule' }] }, /taints\[0\] .* has no key/],
  [{ endpoint: '10.0.0.1' }, /endpoint is no endpoint: use .*Endpoint.fromAddress/],
  [{ endpoint: Endpoint.fromAddress('https://a.example') }, /"https:..a.example" is no address or host name/],
  [{ endpoint: Endpoint.fromAddress('a.example', 99_999) }, /endpoint.port .* got 99999/],
  [fixed('10.0.1.5'), /"10.0.1.5" is outside .* 10.0.0.0\/24/],
  [fixed('10.0.0.255'), /broadcast/],
  [fixed('10.0.5'), /is no IP address/],
  [fixed('10.0.0.5', '10.0.0.5'), /used twice, here and by test\/cluster\/a\/0/],
])('bad pool options %# are refused with the path, the value and the way out', (options, message) => {
  expect(() => synthPool(options)).toThrow(message);
  expect(() => synthPool(options)).toThrow(/^test\/cluster\/a[:/]/);
});

test.each<[object, object, RegExp]>([
  [{ securityGroups: 'default' }, {}, /in pool a, securityGroups must be a list, got "default"/],
  [{}, { securityGroups: 'default' }, /test\/cluster: securityGroups must be a list/],
  [{}, { inventory: 'inventory.json' }, /inventory must be made with Inventory.fromFile/],
  [{}, { bastion: Bastion.fromAddress('') }, /test\/cluster: bastion .* has no address/],
])('what a cluster hands to its pool is checked too (%#)', (options, cluster, message) => {
  expect(() => synthPool(options, cluster)).toThrow(message);
});

test.each(['provider', 'flavorProvider'])('a %s of another stack is refused', (prop) => {
  const build = () =>
    synth((stack, app) => {
      const [foreign] = newStack(app, 'other').allProviders();
      newCluster(stack, { [prop]: foreign }).addWorkerPool('a', { flavor: 's', replicas: 1 });
    });
  expect(build).toThrow(`${prop} other/openstack belongs to another stack`);
});

test('values at the limits pass', () => {
  const metadata = Object.fromEntries(many(126).map((key) => [key, '日'.repeat(255)]));
  expect(() =>
    synthPool({ replicas: 1, userData: 'x'.repeat(49_149), metadata, tags: many(50) }),
  ).not.toThrow();
});

test.each([
  ['my_pool', 1, /"my_pool" is no hostname/],
  ['Big', 1, /"Big" is no hostname/],
  ['control-plane', 1, /use addControlPlane/],
  ['x'.repeat(56), 11, /has 64 characters/],
])('the pool name %s is refused', (name, replicas, message) => {
  expect(() => synth((stack) => newCluster(stack).addWorkerPool(name, { flavor: 's', replicas }))).toThrow(
    message,
  );
});

test('a cluster name cannot start with a digit or be a token', () => {
  expect(() => synthPool({}, { name: '1st' })).toThrow(/"1st" starts with a digit/);
  expect(() =>
    synth(
      (stack) =>
        new MachinePool(stack, 'p', {
          ...BASE,
          flavor: 's',
          replicas: 1,
          name: new TerraformVariable(stack, 'n', {}).stringValue,
        }),
    ),
  ).toThrow(/plain value/);
});

test('two machines with one name fail the synthesis', () => {
  const build = () =>
    synth((stack) => {
      newCluster(stack, { name: 'a-b' }).addWorkerPool('c', { flavor: 's', replicas: 1 });
      newCluster(stack, { name: 'a' }).addWorkerPool('b-c', { flavor: 's', replicas: 1 });
    });
  expect(build).toThrow(/test\/a\/b-c\/0\/Server: two machines are named a-b-c-0, here and at test\/a-b\/c/);
});

test('the limit of machines counts the whole app', () => {
  const build = () =>
    synth((stack) => {
      const cluster = newCluster(stack);
      for (const name of ['a', 'b'])
        cluster.addWorkerPool(name, { flavor: 's', replicas: 25_001, managedExternally: true });
    });
  expect(build).toThrow(/50002 machines/);
});

test('overriding the Terraform name of a server is refused', () => {
  const build = () =>
    synth((stack) =>
      newCluster(stack)
        .addWorkerPool('a', { flavor: 's', replicas: 1 })
        .machines[0].instance.overrideLogicalId('x'),
    );
  expect(build).toThrow(/overridden to x/);
});

test.each([
  [0, /empty/],
  [2, /even/],
])('a control plane of %d gets a warning', (replicas, message) => {
  expect(synthControlPlane({ replicas }).warnings).toEqual([expect.stringMatching(message)]);
});

test('a label that Kubernetes would refuse gets a warning', () => {
  expect(synthPool({ labels: { 'example.com/ok': 'yes', bad: 'a b' } }).warnings).toEqual([
    expect.stringContaining('"bad=a b"'),
  ]);
});

test('HCL output is refused, as it would lack the locals and checks', () => {
  const stack = newStack(Testing.app(), 'test');
  newCluster(stack).addWorkerPool('a', { flavor: 's', replicas: 1 });
  expect(() => stack.toHclTerraform()).toThrow(/^test\/cluster\/a: .* only JSON: synthesize without --hcl/);
});
