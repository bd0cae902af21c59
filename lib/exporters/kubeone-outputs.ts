import { TerraformStack } from 'cdktf';
import { Construct } from 'constructs';
import { refuse, requireWhole, warn } from '../constructs/checks';
import { Cluster } from '../constructs/cluster';
import { Fleet } from '../constructs/fleet/fleet';
import { MachinePool } from '../constructs/machine-pool';
import { requireShapes, TEXTS } from '../constructs/shapes';
import { API_PORT } from '../constructs/surroundings/endpoint';
import { KeyPair } from '../constructs/surroundings/key-pair';
import { SecurityGroup } from '../constructs/surroundings/security-group';
import { isUuid } from '../model/names';
import { controlPlaneProblems, hostsOf, requireCluster } from './hosts';
import { inexpressible, MachineSet, machineSetsOf, managedPools } from './managed-pools';
import { lateOutput, unlessEmpty } from './outputs';

/** Props of the outputs for KubeOne. */
export interface KubeOneOutputsProps {
  /** The cluster. Pools that are added later count. */
  readonly cluster: Cluster;
  /**
   * The user that KubeOne logs in as.
   *
   * @default - KubeOne's default
   */
  readonly sshUser?: string;
  /**
   * The machines' SSH port.
   *
   * @default - KubeOne's default
   */
  readonly sshPort?: number;
  /**
   * The path of the private key on the computer that runs KubeOne.
   *
   * @default - KubeOne asks the SSH agent
   */
  readonly sshPrivateKeyFile?: string;
  /**
   * Such as `ubuntu` or `flatcar`. Pools that are managed externally need it.
   *
   * @default - KubeOne detects it on the machines, and machine-controller is told `ubuntu`
   */
  readonly operatingSystem?: string;
  /**
   * Further names for the API server's certificate.
   *
   * @default - none
   */
  readonly alternativeNames?: string[];
  /**
   * The control-plane machine that KubeOne starts from.
   *
   * @default - the one with the lowest ordinal
   */
  readonly leader?: string;
}

const exported = new WeakMap<TerraformStack, string>();

/** The outputs that `kubeone apply --tfjson` reads. Their names are fixed, so a stack can hold one cluster's. */
export class KubeOneOutputs extends Construct {
  private readonly props: KubeOneOutputsProps;

  constructor(scope: Construct, id: string, props: KubeOneOutputsProps) {
    super(scope, id);
    const { cluster } = props;
    requireCluster(this, cluster);
    requireShapes(this, props, { alternativeNames: TEXTS });
    if (props.sshPort !== undefined) requireWhole(this, 'sshPort', props.sshPort, 1, 65535);
    const stack = TerraformStack.of(this);
    if (exported.has(stack)) {
      refuse(
        this,
        `KubeOne reads one cluster from a stack's outputs, and this stack already has those of ${exported.get(stack)}: ` +
          `put ${cluster.name} in a stack of its own`,
      );
    }
    exported.set(stack, cluster.name);
    this.props = props;

    const pools = (managed: boolean): MachinePool[] =>
      managed ? managedPools(cluster) : cluster.workerPools.filter(({ machines }) => machines.length);
    lateOutput(this, 'kubeone_api', 'The API endpoint, for KubeOne.', () => this.api());
    lateOutput(this, 'kubeone_hosts', 'The control plane, for KubeOne.', () => this.hosts());
    lateOutput(this, 'kubeone_static_workers', 'The workers that Terraform creates, for KubeOne.', () =>
      Object.fromEntries(pools(false).map((pool) => [pool.name, this.hostGroup(pool)])),
    );
    lateOutput(this, 'kubeone_workers', 'The workers that machine-controller creates.', () =>
      unlessEmpty(
        Object.fromEntries(
          pools(true)
            .flatMap(machineSetsOf)
            .map((set) => [deploymentName(set), this.deployment(set)]),
        ),
      ),
    );
    Fleet.of(this).check(() => this.problems());
  }

  private api(): object {
    const { cluster, alternativeNames = [], leader } = this.props;
    const endpoint = cluster.controlPlane?._spec.props.endpoint;
    const [first] = cluster.controlPlane ? hostsOf(cluster.controlPlane, leader) : [];
    const inside = endpoint && endpoint.privateAddress !== endpoint.address ? [endpoint.privateAddress] : [];
    return {
      endpoint: endpoint?.address ?? first?.publicAddress ?? first?.privateAddress,
      apiserver_alternative_names: unlessEmpty([...inside, ...alternativeNames]),
    };
  }

  private hosts(): object | undefined {
    const { cluster } = this.props;
    const pool = cluster.controlPlane;
    if (!pool) return undefined;
    const untaint = pool._spec.schedulable || undefined;
    return {
      control_plane: {
        cluster_name: cluster.name,
        cloud_provider: 'openstack',
        untaint,
        ...this.hostGroup(pool),
      },
    };
  }

  private hostGroup(pool: MachinePool): object {
    const { cluster, sshUser, sshPort, sshPrivateKeyFile, operatingSystem, leader } = this.props;
    const { bastion } = cluster._props;
    const hosts = hostsOf(pool, leader);
    return {
      hostnames: hosts.map(({ name }) => name),
      private_address: hosts.map(({ privateAddress }) => privateAddress),
      public_address: unlessEmpty(hosts.flatMap(({ publicAddress }) => publicAddress ?? [])),
      ipv6_addresses: unlessEmpty(hosts.flatMap(({ ipv6Address }) => (ipv6Address ? [[ipv6Address]] : []))),
      operating_system: operatingSystem,
      ssh_user: sshUser,
      ssh_port: sshPort,
      ssh_private_key_file: sshPrivateKeyFile,
      ssh_agent_socket: sshPrivateKeyFile ? undefined : 'env:SSH_AUTH_SOCK',
      bastion: bastion?.address,
      bastion_user: bastion && (bastion.user ?? sshUser),
      labels: unlessEmpty(pool._spec.props.labels),
    };
  }

  private deployment({ pool, domain, replicas, flavor, groupId }: MachineSet): object {
    const { props } = pool._spec;
    const publicKey = KeyPair._ofKeyName(props.keyPair)?.publicKey;
    return {
      replicas,
      providerSpec: {
        operatingSystem: this.props.operatingSystem ?? 'ubuntu',
        sshPublicKeys: publicKey && [publicKey],
        labels: unlessEmpty(props.labels),
        taints: unlessEmpty(props.taints),
        cloudProviderSpec: {
          image: props.image,
          flavor,
          availabilityZone: domain.zone,
          network: props.network.networkName ?? props.network.networkId,
          floatingIPPool: props.floatingIps ? props.network.externalNetwork : undefined,
          securityGroups: unlessEmpty(
            props.securityGroups?.map((group) => SecurityGroup._ofId(group)?.name ?? group),
          ),
          rootDiskSizeGB: props.rootVolume?.sizeGiB,
          configDrive: props.configDrive,
          tags: unlessEmpty(props.metadata),
          serverGroup: groupId,
        },
      },
    };
  }

  private problems(): string[] {
    const { cluster, leader } = this.props;
    const endpoint = cluster.controlPlane?._spec.props.endpoint;
    if (!endpoint && (cluster.controlPlane?.machines.length ?? 0) > 1) {
      warn(
        this,
        `cluster ${cluster.name} has no apiEndpoint, so its API depends on one machine: give it a LoadBalancer or VirtualAddress`,
      );
    }
    if (endpoint && endpoint.port !== API_PORT)
      warn(this, `KubeOne's outputs hold no port: set apiEndpoint.port to ${endpoint.port} in its manifest`);
    for (const {
      _spec: { props, prefix },
    } of cluster.pools) {
      if (!props.managedExternally && props.taints?.length) {
        warn(
          this,
          `KubeOne's outputs cannot carry the taints of ${prefix}: apply them with kubectl after the install`,
        );
      }
      if (props.managedExternally && props.keyPair && !KeyPair._ofKeyName(props.keyPair)) {
        warn(
          this,
          `machine-controller needs the public key itself for ${prefix}, not a key pair's name: use the KeyPair construct`,
        );
      }
    }
    const gaps = managedPools(cluster).flatMap((pool) => {
      const { props } = pool._spec;
      return inexpressible(this, pool, "KubeOne's kubeone_workers", {
        'an image by id': isUuid(props.image),
        'root volume types or zones': props.rootVolume?.types?.length || props.rootVolume?.zones?.length,
        extraNetworks: props.extraNetworks?.length,
        tags: props.tags?.length,
      });
    });
    return [...controlPlaneProblems(this, cluster, leader), ...gaps];
  }
}

function deploymentName({ pool, index }: MachineSet): string {
  return `${pool._spec.prefix}-${index}`;
}
