// What every installer needs to know of a cluster's machines.
import { Token } from 'cdktf';
import { Construct } from 'constructs';
import { refuse, shown } from '../constructs/checks';
import { Cluster } from '../constructs/cluster';
import { MachinePool } from '../constructs/machine-pool';
import { isIpv6 } from '../model/addresses';
import { didYouMean } from '../model/suggest';
import { reference } from '../terraform/references';
import { known } from '../terraform/text';

export interface Host {
  readonly name: string;
  readonly privateAddress: string;
  readonly publicAddress?: string;
  /** Only on a network that is known to have both IP versions. */
  readonly ipv6Address?: string;
}

/** The pool's machines by ordinal, so that new ones come last, with `first` moved to the front. */
export function hostsOf(pool: MachinePool, first?: string): Host[] {
  const token = (code: string): string => Token.asString(reference(pool._template.locals.cdktfStack, code));
  const cidrs = known(pool._spec.props.network.cidrs) ?? [];
  const isDualStack = cidrs.some(isIpv6) && !cidrs.every(isIpv6);
  const hosts = pool.machines.map(({ name, _floatingIp, _ports }, index) => ({
    name,
    privateAddress: token(`local.${pool._spec.prefix}_addresses[${index}]`),
    publicAddress: _floatingIp && token(`${_floatingIp}.address`),
    ipv6Address: isDualStack
      ? token(`[for ip in ${_ports[0].placed.address}.all_fixed_ips : ip if strcontains(ip, ":")][0]`)
      : undefined,
  }));
  return [...hosts.filter(({ name }) => name === first), ...hosts.filter(({ name }) => name !== first)];
}

/** Why an installer could not start from this control plane. */
export function controlPlaneProblems(
  scope: Construct,
  cluster: Cluster,
  leader: string | undefined,
): string[] {
  const names = cluster.controlPlane?.machines.map(({ name }) => name) ?? [];
  if (names.length === 0)
    return [`${scope.node.path}: cluster ${cluster.name} has no control-plane machine: call addControlPlane`];
  if (leader === undefined || names.includes(leader)) return [];
  return [
    `${scope.node.path}: leader ${shown(leader)}${didYouMean(leader, names)} is no control-plane machine: use ${names.join(', ')}`,
  ];
}

export function requireCluster(scope: Construct, cluster: Cluster): void {
  if (!(cluster instanceof Cluster)) refuse(scope, 'cluster is not a Cluster: pass the construct itself');
}
