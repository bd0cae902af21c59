import { Construct } from 'constructs';
import { CONTROL_PLANE } from '../model/names';
import { refuse, requireName, shown } from './checks';
import { MachinePool } from './machine-pool';
import { CloudOptions, PoolOptions } from './pool/options';
import { Service, ServiceOptions } from './service';
import { requireShapes, struct, TEXT, TEXTS } from './shapes';
import type { IBastion } from './surroundings/bastion';
import { ENDPOINT, HOST, IEndpoint } from './surroundings/endpoint';

/** Props of a cluster. */
export interface ClusterProps extends CloudOptions {
  /** Starts the name of every machine. Changing it destroys them all, unless `renamedFrom` is set. */
  readonly name: string;
  /**
   * The name of a Nova key pair.
   *
   * @default - none
   */
  readonly keyPair?: string;
  /**
   * Security groups of every machine, by name or id. A Terraform expression must give an id.
   *
   * @default - the project's default group
   */
  readonly securityGroups?: string[];
  /**
   * What leads to the control plane.
   *
   * @default - exporters use the first control-plane machine's address
   */
  readonly apiEndpoint?: IEndpoint;
  /**
   * The host through which installers reach the machines.
   *
   * @default - they connect directly
   */
  readonly bastion?: IBastion;
  /**
   * The cluster's name before a rename. Its machines are moved and renamed instead of destroyed.
   *
   * @default - the cluster was never renamed
   */
  readonly renamedFrom?: string;
}

/** A control plane and worker pools that share an image, a network and an inventory. */
export class Cluster extends Construct {
  /** The cluster's name. */
  readonly name: string;

  /** @internal */
  readonly _props: ClusterProps;

  private readonly poolsByName = new Map<string, MachinePool>();

  constructor(scope: Construct, id: string, props: ClusterProps) {
    super(scope, id);
    requireName(this, 'name', props.name);
    requireShapes(this, props, {
      securityGroups: TEXTS,
      apiEndpoint: ENDPOINT,
      bastion: struct<IBastion>({ address: HOST, user: TEXT }, 'address'),
    });
    this.name = props.name;
    this._props = props;
  }

  /** The control plane, once it is added. */
  get controlPlane(): MachinePool | undefined {
    return this.poolsByName.get(CONTROL_PLANE);
  }

  /** The worker pools, in name order. */
  get workerPools(): MachinePool[] {
    return [...this.poolsByName.values()]
      .filter(({ name }) => name !== CONTROL_PLANE)
      .sort((a, b) => (a.name < b.name ? -1 : 1));
  }

  /** The control plane and then the worker pools. */
  get pools(): MachinePool[] {
    return this.controlPlane ? [this.controlPlane, ...this.workerPools] : this.workerPools;
  }

  /** Adds the pool `control-plane`, behind the cluster's `apiEndpoint`. */
  addControlPlane(options: PoolOptions): MachinePool {
    if (options.managedExternally) {
      refuse(
        this,
        "the control plane cannot be managedExternally, as the cluster's controller runs on it: drop that option",
      );
    }
    return this.addPool(CONTROL_PLANE, { ...options, endpoint: options.endpoint ?? this._props.apiEndpoint });
  }

  /** Adds a pool whose machines are named `<cluster>-<name>-<ordinal>`. */
  addWorkerPool(name: string, options: PoolOptions): MachinePool {
    if (name === CONTROL_PLANE)
      refuse(this, `the pool name ${shown(name)} is the control plane's: use addControlPlane`);
    return this.addPool(name, options);
  }

  /** Fails synthesis unless a schedulable machine matches. Pools that are added later count. */
  requireService(name: string, options: ServiceOptions = {}): Service {
    if (this.node.tryFindChild(`Service-${name}`))
      refuse(this, `the service ${shown(name)} is required twice: keep one`);
    return Service._create(this, name, options);
  }

  private addPool(name: string, options: PoolOptions): MachinePool {
    if (this.poolsByName.has(name))
      refuse(this, `the cluster already has a pool named ${shown(name)}: choose another name`);
    requireShapes(this, options, { securityGroups: TEXTS }, `in pool ${name}, `);
    const { inventory, provider, flavorProvider, schedulerFilters, ...defaults } = this._props;
    const pool = new MachinePool(this, String(name) || 'Pool', {
      ...options,
      inventory,
      provider,
      flavorProvider,
      schedulerFilters,
      name,
      clusterName: this.name,
      clusterRenamedFrom: defaults.renamedFrom,
      controlPlane: name === CONTROL_PLANE,
      image: options.image ?? defaults.image,
      network: options.network ?? defaults.network,
      keyPair: options.keyPair ?? defaults.keyPair,
      securityGroups: [...(defaults.securityGroups ?? []), ...(options.securityGroups ?? [])],
    });
    this.poolsByName.set(name, pool);
    return pool;
  }
}
