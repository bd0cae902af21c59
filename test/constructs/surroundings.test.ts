import * as fs from 'node:fs';
import * as os from 'node:os';
import * as path from 'node:path';
import {
  Bastion,
  Inventory,
  KeyPair,
  LoadBalancer,
  Network,
  PrivateNetwork,
  SecurityGroup,
  VirtualAddress,
} from 'cdktf-openstack-pools';
import { BASE, newCluster, synth, UUID } from '../support/synth';

const CIDR = '10.0.0.0/24';
const network = (stack, props = {}) =>
  new PrivateNetwork(stack, 'n', { name: 'n', cidr: CIDR, externalNetwork: 'public', ...props });
const balancer = (stack, props = {}) =>
  new LoadBalancer(stack, 'lb', { name: 'lb', network: network(stack), ...props });
const pool = (networkProps, options) => (stack) =>
  newCluster(stack, { network: network(stack, networkProps) }).addWorkerPool('a', {
    flavor: 's',
    replicas: 1,
    ...options,
  });
const fixed = (...addresses: string[]) => ({ perMachine: [{ ordinal: 0, addresses }] });
const ranges = (...ends: number[][]) => ({
  allocationPools: ends.map(([start, end]) => ({ start: `10.0.0.${start}`, end: `10.0.0.${end}` })),
});
const DUAL = { ipv6Cidr: 'fd00::/64' };
const allow = (rule) => (stack) => new SecurityGroup(stack, 'g', { name: 'g', ingress: [rule] });

// prettier-ignore
test.each<[(stack) => unknown, RegExp]>([
  [(stack) => network(stack, { cidr: '10.0.0.0' }), /cidr "10.0.0.0" is no CIDR/],
  [(stack) => network(stack, { cidr: '10.0.0.300/24' }), /is no CIDR/],
  [(stack) => network(stack, { cidr: '10.0.0.7/24' }), /host bits set: write 10.0.0.0\/24/],
  [(stack) => network(stack, { cidr: 'fd00::/64' }), /give it as ipv6Cidr/],
  [(stack) => network(stack, { ipv6Cidr: 'fd00::/48' }), /no IPv6 \/64/],
  [(stack) => network(stack, { cidr: undefined }), /no subnet/],
  [(stack) => network(stack, { dnsServers: ['dns.example'] }), /DNS server "dns.example"/],
  [(stack) => network(stack, { allocationPools: [{ start: '10.0.0.9', end: '10.0.1.9' }] }), /"10.0.1.9" is outside/],
  [(stack) => network(stack, { allocationPools: [{ start: '10.0.0.9', end: '10.0.0.5' }] }), /ends before it starts/],
  [(stack) => network(stack, { allocationPools: [{ start: '10.0.0.1', end: '10.0.0.5' }] }), /holds the gateway/],
  [(stack) => balancer(stack, { privateAddress: '10.0.0.1' }), /used twice, here and by test\/n\/Gateway/],
  [(stack) => balancer(stack, { floatingIp: true }), /open it to the world: name who may connect/],
  [(stack) => balancer(stack, { listeners: [{ port: 80 }, { port: 80 }] }), /80 twice/],
  [(stack) => new VirtualAddress(stack, 'v', { name: 'v', network: Network.fromName('x'), floatingIp: true }), /needs an external network/],
  [(stack) => balancer(stack, { floatingIp: 'false' }), /floatingIp must be a plain true or false/],
  [allow({ port: 22, sources: CIDR }), /sources must be a list/],
  [(stack) => network(stack, { cidr: '0.0.0.0/0' }), /is every address/],
  [(stack) => network(stack, { cidr: '10.0.0.0/024' }), /zero before its prefix length/],
  [(stack) => network(stack, ranges([10, 50], [50, 90])), /"10.0.0.50".* overlaps .*"10.0.0.10"/],
  [pool(DUAL, fixed('10.0.0.5')), /ordinal 0, \["10.0.0.5"\], .* give an IPv4 and an IPv6 address/],
  [pool(DUAL, fixed('fd00::5', 'fd00::6')), /give an IPv4 and an IPv6 address/],
  [pool({ ...DUAL, cidr: undefined }, { floatingIps: true }), /has only fd00::\/64: give it an IPv4 subnet/],
  [pool({ cidr: '10.0.0.0/29' }, { replicas: 6 }), /6 machines need .* 10.0.0.0\/29 .* room for 5/],
  [pool(ranges([10, 11]), { replicas: 3 }), /3 machines need .* allocationPools .* room for 2/],
  [allow({ port: 22 }), /has no source/],
  [allow({ sources: [CIDR] }), /port must be a whole number from 1 to 65535, got nothing/],
  [allow({ port: 22, sources: ['office'] }), /source "office" is no CIDR/],
  [(stack) => new Bastion(stack, 'b', { ...BASE, name: 'b', flavor: 's', keyPair: 'k', sources: [] }), /sources is empty/],
  [(stack) => new KeyPair(stack, 'k', { name: 'k', publicKey: '~/.ssh/id.pub' }), /not its path/],
  [(stack) => new KeyPair(stack, 'k', { name: 'k', publicKey: '' }), /not one OpenSSH public key/],
  [(stack) => ['a', 'b'].map((id) => new SecurityGroup(stack, id, { name: 'g' })), /secgroup_v2.g is declared twice/],
])('bad props %# are refused', (define, message) => {
  expect(() => synth(define)).toThrow(message);
});

test.each([
  pool(DUAL, fixed('10.0.0.5', 'fd00::5')),
  pool({ cidr: '10.0.0.0/29' }, { replicas: 5 }),
  pool(ranges([10, 10], [11, 11]), { replicas: 3, ...fixed('10.0.0.5') }),
])('a pool that just suits its network passes (%#)', (define) => {
  expect(() => synth(define)).not.toThrow();
});

test("a virtual address must be on its pool's network", () => {
  const build = (stack) => {
    const other = new PrivateNetwork(stack, 'other', { name: 'other', cidr: CIDR });
    pool({}, { endpoint: new VirtualAddress(stack, 'v', { name: 'v', network: other }) })(stack);
  };
  expect(() => synth(build)).toThrow(/test\/v is on the network other, .* are on n: put both on one/);
});

test('two clusters cannot share an API endpoint', () => {
  const build = (stack) => {
    const apiEndpoint = balancer(stack);
    for (const name of ['a', 'b'])
      newCluster(stack, { name, apiEndpoint }).addControlPlane({ flavor: 's', replicas: 1 });
  };
  expect(() => synth(build)).toThrow('test/lb is already the API endpoint of cluster a: give b its own');
});

test('an external network that is given by id is not looked up', () => {
  const { json, of } = synth((stack) => network(stack, { externalNetwork: UUID }));
  expect([of('networking_router_v2').n.external_network_id, json.data]).toEqual([UUID, undefined]);
});

test('a private key is refused without being shown', () => {
  const publicKey = '-----BEGIN OPENSSH PRIVATE KEY-----\nhunter2';
  expect(() => synth((stack) => new KeyPair(stack, 'k', { name: 'k', publicKey }))).toThrow(
    /^test\/k: publicKey holds a private key: give the .pub file instead$/,
  );
});

test('a security group lets in its members, and then only what is named', () => {
  const { of } = synth((stack) => {
    const group = new SecurityGroup(stack, 'g', { name: 'g' });
    group.allow({ port: 80, lastPort: 81, sources: ['192.0.2.1', 'FD00::/8'] });
    group.allow({ port: 80, lastPort: 81, sources: ['192.0.2.1/32'] });
  });
  const rules = Object.values(of('networking_secgroup_rule_v2'));
  expect(
    rules.map((rule) => [rule.ethertype, rule.remote_ip_prefix ?? rule.remote_group_id, rule.port_range_max]),
  ).toEqual([
    ['IPv4', '${openstack_networking_secgroup_v2.g.id}', undefined],
    ['IPv6', '${openstack_networking_secgroup_v2.g.id}', undefined],
    ['IPv4', '192.0.2.1/32', 81],
    ['IPv6', 'fd00::/8', 81],
  ]);
});

test('an ingress load balancer leads to a worker pool, and warns until the group lets it in', () => {
  const build = (open: boolean) =>
    synth((stack) => {
      const group = new SecurityGroup(stack, 'g', { name: 'g' });
      const endpoint = balancer(stack, { listeners: [{ port: 443, targetPort: 30443 }] });
      newCluster(stack, { securityGroups: [group.groupId] }).addWorkerPool('a', {
        flavor: 's',
        replicas: 1,
        endpoint,
      });
      if (open) group.allow({ port: 30000, lastPort: 32767, sources: [CIDR] });
    });
  expect(build(false).warnings).toEqual([
    expect.stringContaining("allow({ port: 30443, sources: ['10.0.0.0/24'] })"),
  ]);
  const { warnings, of } = build(true);
  expect(warnings).toEqual([]);
  expect(of('lb_member_v2')).toEqual({
    'prod-a-0_lb_443': expect.objectContaining({ protocol_port: 30443 }),
  });
  expect(of('lb_listener_v2').lb_443.allowed_cidrs).toEqual([CIDR]);
});

test('the quota check counts what surrounds the machines', () => {
  const needed = {
    networks: 1,
    subnets: 1,
    routers: 1,
    ports: 4,
    floatingIps: 3,
    securityGroups: 1,
    securityGroupRules: 4,
    volumes: 2,
    volumeGb: 20,
    loadBalancers: 1,
  };
  const file = path.join(fs.mkdtempSync(path.join(os.tmpdir(), 'pools-')), 'inventory.json');
  const build = (quotas: object) => () => {
    fs.writeFileSync(file, JSON.stringify({ version: 1, quotas }));
    synth((stack) => {
      const own = network(stack);
      new SecurityGroup(stack, 'g', { name: 'g' });
      new LoadBalancer(stack, 'lb', { name: 'lb', network: own, floatingIp: true, sources: [CIDR] });
      const cluster = newCluster(stack, { network: own, inventory: Inventory.fromFile(file) });
      cluster.addWorkerPool('a', {
        flavor: 's',
        replicas: 2,
        floatingIps: true,
        dataVolumes: [{ name: 'd', sizeGiB: 10 }],
      });
    });
  };
  expect(build(needed)).not.toThrow();
  for (const [quota, amount] of Object.entries(needed))
    expect(build({ ...needed, [quota]: amount - 1 })).toThrow(/quota/);
});
