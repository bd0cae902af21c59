import { Construct } from 'constructs';
import { refuseIf, requireText, shown, warn } from '../constructs/checks';
import { Cluster } from '../constructs/cluster';
import { Fleet } from '../constructs/fleet/fleet';
import { MachinePool } from '../constructs/machine-pool';
import { isUuid, snakeName, whyNotAHostnamePart } from '../model/names';
import { known, withoutTokens } from '../terraform/text';
import { requireCluster } from './hosts';
import { inexpressible, MachineSet, machineSetsOf, managedPools, networkIdOf } from './managed-pools';
import { lateOutput, unlessEmpty } from './outputs';

/** Props of the MachineSets for OpenShift. */
export interface OpenShiftMachineSetsProps {
  /** The cluster. Its worker pools that are managed externally count, also when added later. */
  readonly cluster: Cluster;
  /**
   * The installer's id for the cluster, `infraID` in its `metadata.json`.
   *
   * @default - the cluster's name
   */
  readonly infraId?: string;
  /**
   * The secret that holds the workers' Ignition configuration.
   *
   * @default 'worker-user-data'
   */
  readonly userDataSecret?: string;
}

const NAMESPACE = 'openshift-machine-api';
const ROLE = 'worker';
const MAX_LABEL_VALUE = 63;

/** The output `<cluster>_machine_sets`: a list with a MachineSet for each managed pool and failure domain. */
export class OpenShiftMachineSets extends Construct {
  private readonly infraId: string;
  private readonly userDataSecret: string;

  constructor(scope: Construct, id: string, props: OpenShiftMachineSetsProps) {
    super(scope, id);
    const { cluster } = props;
    requireCluster(this, cluster);
    this.infraId = props.infraId ?? cluster.name;
    this.userDataSecret = props.userDataSecret ?? `${ROLE}-user-data`;
    requireText(this, 'infraId', this.infraId);
    if (known(this.infraId)) refuseIf(this, 'infraId', this.infraId, whyNotAHostnamePart(this.infraId));
    lateOutput(
      this,
      snakeName(cluster.name, 'machine_sets'),
      "MachineSets for OpenShift's Machine API.",
      () =>
        managedPools(cluster)
          .flatMap(machineSetsOf)
          .map((set) => this.manifest(set)),
    );
    Fleet.of(this).check(() => this.problems(cluster));
  }

  private nameOf(pool: MachinePool, index: number): string {
    return `${this.infraId}-${pool.name}-${index}`;
  }

  private manifest(set: MachineSet): object {
    const { labels, taints } = set.pool._spec.props;
    const name = this.nameOf(set.pool, set.index);
    const cluster = { 'machine.openshift.io/cluster-api-cluster': this.infraId };
    const role = {
      'machine.openshift.io/cluster-api-machine-role': ROLE,
      'machine.openshift.io/cluster-api-machine-type': ROLE,
    };
    const selector = { ...cluster, 'machine.openshift.io/cluster-api-machineset': name };
    return {
      apiVersion: 'machine.openshift.io/v1beta1',
      kind: 'MachineSet',
      metadata: { name, namespace: NAMESPACE, labels: { ...cluster, ...role } },
      spec: {
        replicas: set.replicas,
        selector: { matchLabels: selector },
        template: {
          metadata: { labels: { ...selector, ...role } },
          spec: {
            metadata: unlessEmpty(labels) && { labels },
            taints: unlessEmpty(taints),
            providerSpec: { value: this.providerSpec(set) },
          },
        },
      },
    };
  }

  private providerSpec({ pool, domain, flavor, groupId, groupName }: MachineSet): object {
    const { image, rootVolume, extraNetworks = [], securityGroups = [], ...props } = pool._spec.props;
    const extras = extraNetworks.filter(({ retiring }) => !retiring);
    const volume = rootVolume?.retiring ? undefined : rootVolume;
    return {
      apiVersion: 'machine.openshift.io/v1alpha1',
      kind: 'OpenstackProviderSpec',
      cloudName: 'openstack',
      cloudsSecret: { name: 'openstack-cloud-credentials', namespace: NAMESPACE },
      userDataSecret: { name: this.userDataSecret },
      flavor,
      image: volume ? '' : image,
      rootVolume: volume && {
        sourceUUID: image,
        diskSize: volume.sizeGiB,
        volumeType: domain.volumeType,
        availabilityZone: domain.volumeZone,
      },
      availabilityZone: domain.zone,
      serverGroupName: groupName,
      serverGroupID: groupId,
      networks: [
        { uuid: networkIdOf(pool) },
        ...extras.map(({ name }) => ({ uuid: networkIdOf(pool, name), noAllowedAddressPairs: true })),
      ],
      securityGroups: securityGroups.length
        ? securityGroups.map((group) => (known(group) && !isUuid(group) ? { name: group } : { uuid: group }))
        : [{ name: `${this.infraId}-${ROLE}` }],
      keyName: props.keyPair,
      configDrive: props.configDrive,
      tags: [`openshiftClusterID=${this.infraId}`, ...(props.tags ?? [])],
      serverMetadata: {
        ...props.metadata,
        Name: `${this.infraId}-${ROLE}`,
        openshiftClusterID: this.infraId,
      },
    };
  }

  private problems(cluster: Cluster): string[] {
    const pools = managedPools(cluster);
    if (pools.length === 0) {
      warn(
        this,
        `cluster ${cluster.name} has no pool with managedExternally: true, so there are no MachineSets: set it on a worker pool`,
      );
    }
    const longNames = pools
      .map((pool) => withoutTokens(this.nameOf(pool, pool._spec.domains.length - 1)))
      .filter((name) => name.length > MAX_LABEL_VALUE)
      .map(
        (name) =>
          `${this.node.path}: the MachineSet name ${shown(name)} has ${name.length} characters, and the label that ` +
          `holds it takes ${MAX_LABEL_VALUE}: shorten the pool's name`,
      );
    const gaps = pools.flatMap((pool) => {
      const { props } = pool._spec;
      return inexpressible(this, pool, 'a MachineSet', {
        'an image by id': isUuid(props.image),
        'tags or metadata as one Terraform expression':
          known(props.tags) !== props.tags || known(props.metadata) !== props.metadata,
        floatingIps: props.floatingIps,
      });
    });
    return [...longNames, ...gaps];
  }
}
