import type { TerraformProvider } from 'cdktf';
import type { Inventory } from '../inventory';
import type { Placement } from '../placement';
import type { IEndpoint } from '../surroundings/endpoint';
import type { INetwork } from '../surroundings/network';
import type {
  DataVolume,
  ExtraNetwork,
  MachineOverrides,
  RootVolume,
  SchedulerHints,
  Taint,
} from './option-parts';

/**
 * What every pool can be given.
 *
 * No change to these destroys, rebuilds or resizes a live machine, unless its comment says so. The plan
 * warns that the machine is outdated, and replacing it picks the new value up.
 */
export interface CommonPoolOptions {
  /** How many machines there are. Lowering it destroys those with the highest ordinals. */
  readonly replicas: number;
  /**
   * The flavor's name, or its id when that is a UUID.
   *
   * @default - `flavorId` must be given
   */
  readonly flavor?: string;
  /**
   * The flavor's id, in any form.
   *
   * @default - `flavor` must be given
   */
  readonly flavorId?: string;
  /**
   * Where the machines go.
   *
   * @default Placement.spread()
   */
  readonly placement?: Placement;
  /**
   * Ordinals that this pool leaves unused.
   *
   * Listing a live ordinal destroys that machine, and the next free ordinal makes up the count. An entry is
   * permanent: taking it out brings that ordinal back and destroys the highest one.
   *
   * @default - machines are numbered from 0 without gaps
   */
  readonly skipOrdinals?: number[];
  /**
   * The name of a Nova key pair.
   *
   * @default - the cluster's, or none
   */
  readonly keyPair?: string;
  /**
   * Security groups by name or id, beside the cluster's. A Terraform expression must give an id.
   *
   * @default - the cluster's, or else the project's default group
   */
  readonly securityGroups?: string[];
  /**
   * User data as text, at most 49,149 bytes.
   *
   * A value that is one Terraform expression and nothing else may already be base64, as the result of
   * `cloudinit_config` is.
   *
   * @default - none
   */
  readonly userData?: string;
  /**
   * Server metadata. It changes in place.
   *
   * @default - none
   */
  readonly metadata?: Record<string, string>;
  /**
   * Server tags. They change in place.
   *
   * @default - none
   */
  readonly tags?: string[];
  /**
   * Whether each server gets a config drive, which many baremetal images need.
   *
   * @default - the cloud and the image decide
   */
  readonly configDrive?: boolean;
  /**
   * How long Terraform waits for a server to be created or deleted.
   *
   * @default - 120 for pinned and tagged pools, and otherwise the provider's 30
   */
  readonly timeoutMinutes?: number;
  /**
   * Further scheduler hints.
   *
   * @default - only those that the placement needs
   */
  readonly schedulerHints?: SchedulerHints;
  /**
   * Boots each machine from a Cinder volume.
   *
   * @default - the flavor's local disk
   */
  readonly rootVolume?: RootVolume;
  /**
   * Volumes for each machine, which outlive its replacement. Removing the machine or the entry deletes them.
   *
   * @default - none
   */
  readonly dataVolumes?: DataVolume[];
  /**
   * Networks beside the primary one.
   *
   * @default - none
   */
  readonly extraNetworks?: ExtraNetwork[];
  /**
   * Addresses or CIDRs that may also leave through each primary port, such as the pod network.
   *
   * @default - none
   */
  readonly allowedAddressPairs?: string[];
  /**
   * Gives each machine a floating IP from its network's `externalNetwork`.
   *
   * @default false
   */
  readonly floatingIps?: boolean;
  /**
   * A load balancer or virtual address that leads to this pool.
   *
   * @default - the cluster's `apiEndpoint` for the control plane, and none for workers
   */
  readonly endpoint?: IEndpoint;
  /**
   * User data, metadata and addresses of single machines. An entry for an unused ordinal has no effect.
   *
   * @default - all machines are alike
   */
  readonly perMachine?: MachineOverrides[];
  /**
   * Kubernetes labels, for services and exporters.
   *
   * @default - none
   */
  readonly labels?: Record<string, string>;
  /**
   * Kubernetes taints, for exporters.
   *
   * @default - none
   */
  readonly taints?: Taint[];
  /**
   * Whether the machines run workloads.
   *
   * @default - true for workers and false for the control plane
   */
  readonly schedulable?: boolean;
  /**
   * Leaves the servers to the cluster's own controller: only the server groups are created here.
   *
   * Turning it on for a live pool removes its machines.
   *
   * @default false
   */
  readonly managedExternally?: boolean;
  /**
   * Opts in to Terraform's usual behaviour, in which an edit replaces, rebuilds or resizes every machine at once.
   *
   * @default false
   */
  readonly replaceOnChange?: boolean;
  /**
   * Fails any plan that removes one of the pool's machines or data volumes, a destroy included.
   *
   * Replacing a machine still works. Once it has been on, only `false` turns it off.
   *
   * @default - on when the pool has data volumes
   */
  readonly deletionProtection?: boolean;
  /**
   * The pool's name before a rename. Its machines are moved and renamed instead of destroyed.
   *
   * @default - the pool was never renamed
   */
  readonly renamedFrom?: string;
  /**
   * The names of live baremetal servers that the pool adopts, such as `overcloud-controller-%index%`.
   *
   * Ironic shows a server's first name until it is replaced, and the planner would take it for a stranger.
   *
   * @default - the servers have the machines' names
   */
  readonly adoptedFrom?: string;
}

/** Options of a pool in a cluster. */
export interface PoolOptions extends CommonPoolOptions {
  /**
   * The image's name or id.
   *
   * @default - the cluster's
   */
  readonly image?: string;
  /**
   * The primary network.
   *
   * @default - the cluster's
   */
  readonly network?: INetwork;
}

/** The cloud that a cluster, or a pool without one, runs in. */
export interface CloudOptions {
  /** The image's name or id. */
  readonly image: string;
  /** The primary network. */
  readonly network: INetwork;
  /**
   * What the cloud has. With it, synthesis chooses nodes and checks that everything fits.
   *
   * @default - nothing is checked, and pins are taken on trust
   */
  readonly inventory?: Inventory;
  /**
   * The OpenStack provider that owns the servers. It may come from your own generated bindings.
   *
   * @default - the stack's default OpenStack provider
   */
  readonly provider?: TerraformProvider;
  /**
   * A provider with an admin's rights, which creates derived flavors and shares them with the servers' project.
   *
   * @default - `provider` creates them, and must be an admin's
   */
  readonly flavorProvider?: TerraformProvider;
  /**
   * Scheduler filters that the cloud has beyond Nova's stock ones, such as `JsonFilter`.
   *
   * @default - none, so a hint that needs one gets a warning
   */
  readonly schedulerFilters?: string[];
}

/** Props of a pool that is used on its own. */
export interface MachinePoolProps extends CommonPoolOptions, CloudOptions {
  /** The pool's name. Machines are named `<name>-<ordinal>`, after `<clusterName>-` when that is given. */
  readonly name: string;
  /**
   * The name of the cluster that the pool belongs to.
   *
   * @default - none
   */
  readonly clusterName?: string;
  /**
   * The cluster's name before a rename.
   *
   * @default - the cluster was never renamed
   */
  readonly clusterRenamedFrom?: string;
  /**
   * Whether this is a control plane, which has one server group for all zones and is rolled with more care.
   *
   * @default false
   */
  readonly controlPlane?: boolean;
}
