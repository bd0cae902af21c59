import { Construct } from 'constructs';
import { shown } from '../constructs/checks';
import { Cluster } from '../constructs/cluster';
import { Fleet } from '../constructs/fleet/fleet';
import { MachinePool } from '../constructs/machine-pool';
import { renderAnsibleInventory } from '../formats/ansible-inventory';
import { isAddress } from '../model/addresses';
import { snakeName } from '../model/names';
import { known, withoutTokens } from '../terraform/text';
import { controlPlaneProblems, Host, hostsOf, requireCluster } from './hosts';
import { lateOutput, unlessEmpty } from './outputs';

/** Props of an inventory for Kubespray. */
export interface AnsibleInventoryProps {
  /** The cluster. Pools that are added later count. */
  readonly cluster: Cluster;
  /**
   * The user that Ansible logs in as.
   *
   * @default - Ansible's default
   */
  readonly sshUser?: string;
  /**
   * The control-plane machine to list first. Kubespray cannot remove the first, so name another before retiring it.
   *
   * @default - the one with the lowest ordinal
   */
  readonly leader?: string;
}

/** The output `<cluster>_ansible_inventory`: a YAML inventory with Kubespray's groups. */
export class AnsibleInventory extends Construct {
  private readonly props: AnsibleInventoryProps;

  constructor(scope: Construct, id: string, props: AnsibleInventoryProps) {
    super(scope, id);
    requireCluster(this, props.cluster);
    this.props = props;
    const name = snakeName(props.cluster.name, 'ansible_inventory');
    lateOutput(this, name, 'An inventory for Kubespray.', () => renderAnsibleInventory(this.inventory()));
    Fleet.of(this).check(() => [
      ...controlPlaneProblems(this, props.cluster, props.leader),
      ...this.templateProblems(),
    ]);
  }

  private inventory(): object {
    const { cluster, sshUser, leader } = this.props;
    const { bastion } = cluster._props;
    const hosts = cluster.pools.flatMap((pool) => hostsOf(pool, leader).map((host) => ({ pool, host })));
    const group = (belongs: (pool: MachinePool) => boolean): object => ({
      hosts: Object.fromEntries(hosts.filter(({ pool }) => belongs(pool)).map(({ host }) => [host.name, {}])),
    });
    const isControlPlane = (pool: MachinePool): boolean => pool === cluster.controlPlane;
    const poolGroups = cluster.workerPools.filter(({ machines }) => machines.length);
    return {
      all: {
        vars: this.clusterVariables(),
        hosts: {
          ...Object.fromEntries(hosts.map(({ pool, host }) => [host.name, this.hostVariables(pool, host)])),
          // Kubespray looks the bastion up under this name.
          bastion: bastion && { ansible_host: bastion.address, ansible_user: bastion.user ?? sshUser },
        },
        children: {
          kube_control_plane: group(isControlPlane),
          etcd: group(isControlPlane),
          kube_node: group((pool) => !isControlPlane(pool) || pool._spec.schedulable),
          k8s_cluster: { children: { kube_control_plane: {}, kube_node: {} } },
          bastion: bastion && { hosts: { bastion: {} } },
          ...Object.fromEntries(
            poolGroups.map((pool) => [
              `pool_${pool.name.replaceAll('-', '_')}`,
              group((other) => other === pool),
            ]),
          ),
        },
      },
    };
  }

  private clusterVariables(): object | undefined {
    const endpoint = this.props.cluster.controlPlane?._spec.props.endpoint;
    if (!endpoint) return undefined;
    const { address, privateAddress, port } = endpoint;
    // Kubespray writes the address into /etc/hosts, so a host name has to go elsewhere.
    const isName = known(privateAddress) !== undefined && !isAddress(privateAddress);
    return {
      apiserver_loadbalancer_domain_name: isName ? privateAddress : undefined,
      loadbalancer_apiserver: { address: isName ? undefined : privateAddress, port },
      supplementary_addresses_in_ssl_keys: [address],
    };
  }

  private hostVariables({ _spec: { props } }: MachinePool, host: Host): object {
    return {
      ansible_host: host.publicAddress ?? host.privateAddress,
      ansible_user: this.props.sshUser,
      ip: host.privateAddress,
      access_ip: host.privateAddress,
      ip6: host.ipv6Address,
      node_labels: unlessEmpty(props.labels),
      node_taints: unlessEmpty(
        props.taints?.map(({ key, value, effect }) => `${key}${value ? `=${value}` : ''}:${effect}`),
      ),
    };
  }

  // Ansible would run such text as Jinja, and no label, taint or user name can hold it anyway.
  private templateProblems(): string[] {
    const { cluster, sshUser } = this.props;
    const texts = cluster.pools.flatMap(({ _spec: { props } }) => [
      ...Object.entries(props.labels ?? {}).flat(),
      ...(props.taints ?? []).flatMap(({ key, value }) => [key, value]),
    ]);
    return [...texts, sshUser, cluster._props.bastion?.user]
      .filter((text) => text !== undefined && /\{[{%#]/.test(withoutTokens(text)))
      .map((text) => `${this.node.path}: Ansible would read ${shown(text)} as a template: remove the braces`);
  }
}
