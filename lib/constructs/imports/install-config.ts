import { InstallConfigPool, readInstallConfig } from '../../formats/install-config';
import { warn } from '../checks';
import { Cluster } from '../cluster';
import { MachinePool } from '../machine-pool';
import { Placement } from '../placement';
import { PoolOptions } from '../pool/options';
import { ServerGroupPolicy } from '../server-group-policy';
import { Network } from '../surroundings/network';

/** How the pools of an `install-config.yaml` are added. */
export interface InstallConfigOptions {
  /**
   * Leaves the workers to the Machine API, for `OpenShiftMachineSets`.
   *
   * @default false
   */
  readonly workersManagedExternally?: boolean;
}

const { ANTI_AFFINITY, SOFT_ANTI_AFFINITY, AFFINITY, SOFT_AFFINITY } = ServerGroupPolicy;

/** The machine pools of an OpenShift `install-config.yaml`. Nothing else in the file is kept. */
export class InstallConfig {
  /** Reads the file, and refuses one for another platform. */
  static fromFile(file: string): InstallConfig {
    return new InstallConfig(file);
  }

  /** `metadata.name`. */
  readonly clusterName: string;
  /** Options for `addControlPlane`. */
  readonly controlPlane: PoolOptions;
  /** Options for `addWorkerPool`, by pool name. */
  readonly workerPools: Record<string, PoolOptions>;

  private readonly warnings: string[];

  private constructor(file: string) {
    const config = readInstallConfig(file);
    this.clusterName = config.clusterName;
    this.controlPlane = poolOptions(config.controlPlane);
    this.workerPools = Object.fromEntries(config.workers.map((pool) => [pool.name, poolOptions(pool)]));
    this.warnings = config.warnings;
  }

  /** Adds the control plane and the workers, and returns them. */
  addPoolsTo(cluster: Cluster, options: InstallConfigOptions = {}): MachinePool[] {
    for (const warning of this.warnings) warn(cluster, warning);
    const managedExternally = options.workersManagedExternally;
    return [
      cluster.addControlPlane(this.controlPlane),
      ...Object.entries(this.workerPools).map(([name, pool]) =>
        cluster.addWorkerPool(name, { ...pool, managedExternally }),
      ),
    ];
  }
}

function poolOptions(pool: InstallConfigPool): PoolOptions {
  const policy = [ANTI_AFFINITY, SOFT_ANTI_AFFINITY, AFFINITY, SOFT_AFFINITY].find(
    ({ _value }) => _value === pool.policy,
  );
  return {
    flavor: pool.flavor,
    replicas: pool.replicas,
    placement: Placement.spread({ zones: pool.zones, policy }),
    rootVolume: pool.rootVolume,
    securityGroups: pool.securityGroupIds,
    extraNetworks: pool.extraNetworkIds?.map((id) => ({
      name: id.slice(0, 8).toLowerCase(),
      network: Network.fromId(id),
    })),
  };
}
