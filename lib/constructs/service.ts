import { Construct } from 'constructs';
import { snakeName } from '../model/names';
import { Selector } from '../model/selector';
import { didYouMean } from '../model/suggest';
import { claim } from '../terraform/addresses';
import { Blocks } from '../terraform/blocks';
import { known } from '../terraform/text';
import { refuse, requirePlain, requireWhole, shown, warn } from './checks';
import type { Cluster } from './cluster';
import { Fleet } from './fleet/fleet';
import { MachineSpec, PoolSpec } from './pool/spec';
import { selectorOf } from './selectors';

/** What a service needs of the cluster. */
export interface ServiceOptions {
  /**
   * The machines that it may run on, such as `region=infra`.
   *
   * @default - any schedulable machine
   */
  readonly selector?: string;
  /**
   * Labels that a machine must have, as a map. They hold together with `selector`.
   *
   * @default - none
   */
  readonly matchLabels?: Record<string, string>;
  /**
   * How many copies run.
   *
   * @default - one for each schedulable machine that matches
   */
  readonly replicas?: number;
}

interface Candidate {
  readonly pool: PoolSpec;
  readonly labels: Record<string, string>;
}

/** Something that has to be able to run. The output `<cluster>_<service>_replicas` gives its count. */
export class Service extends Construct {
  /** @internal */
  static _create(cluster: Cluster, name: string, options: ServiceOptions): Service {
    return new Service(cluster, name, options);
  }

  /** The service's name. */
  readonly name: string;

  private readonly cluster: Cluster;
  private readonly selector: Selector;
  private readonly explicit?: number;
  private lastRead?: number;

  private constructor(cluster: Cluster, name: string, options: ServiceOptions) {
    super(cluster, `Service-${name}`);
    requirePlain(this, 'the service name', name);
    if (!/^[\w-]+$/.test(name))
      refuse(this, `the service name ${shown(name)} cannot name an output: use letters, digits and "-"`);
    if (options.replicas !== undefined) requireWhole(this, 'replicas', options.replicas, 0);
    this.name = name;
    this.cluster = cluster;
    this.selector = selectorOf(this, options);
    this.explicit = options.replicas;

    const output = snakeName(`${cluster.name}-${name}`, 'replicas');
    claim(
      new Blocks(this, 'Output', () => ({ output: { [output]: { value: this.count() } } })),
      `output.${output}`,
    );
    Fleet.of(this).check(() => this.problems());
  }

  /** How many copies run, counting the pools that the cluster has now. */
  get replicas(): number {
    return (this.lastRead = this.count());
  }

  private count(): number {
    return this.explicit ?? this.matching().filter(({ pool }) => pool.schedulable).length;
  }

  private matching(): Candidate[] {
    return this.candidates().filter(({ labels }) => this.selector.matches(labels));
  }

  private candidates(): Candidate[] {
    return this.cluster.pools.flatMap(({ _spec: pool }) =>
      pool.machines.map((machine) => ({ pool, labels: labelsOf(pool, machine) })),
    );
  }

  private problems(): string[] {
    const matching = this.matching();
    const schedulable = matching.filter(({ pool }) => pool.schedulable).length;
    const selector = shown(this.selector.toString());
    if (schedulable === 0)
      return [`service ${this.name}: no schedulable machine matches ${selector}${this.diagnosis(matching)}`];
    if (this.count() > schedulable) {
      warn(
        this,
        `service ${this.name} has ${this.count()} replicas and ${schedulable} schedulable machines match ${selector}: lower replicas or add machines`,
      );
    }
    if ((this.lastRead ?? this.count()) !== this.count()) {
      warn(
        this,
        `service ${this.name}: replicas was read as ${this.lastRead} and is now ${this.count()}: read it after adding every pool`,
      );
    }
    return [];
  }

  private diagnosis(unschedulable: Candidate[]): string {
    if (unschedulable.length) {
      const pools = [...new Set(unschedulable.map(({ pool }) => pool.prefix))].join(', ');
      return `; only unschedulable ones do, in ${pools}: set schedulable: true there, or label a worker pool`;
    }
    const keys = new Set(this.candidates().flatMap(({ labels }) => Object.keys(labels)));
    const unknown = this.selector._keys.filter((key) => !keys.has(key));
    const causes = unknown.map((key) => `; none has the label ${shown(key)}${didYouMean(key, keys)}`);
    return `${causes.join('')}: label a worker pool, or change the selector`;
  }
}

function labelsOf({ props, flavor }: PoolSpec, { name, domain }: MachineSpec): Record<string, string> {
  const wellKnown = Object.entries({
    'kubernetes.io/hostname': props.managedExternally ? undefined : name,
    'node.kubernetes.io/instance-type': known(flavor.value),
    'topology.kubernetes.io/zone': domain.zone,
  }).filter((entry): entry is [string, string] => entry[1] !== undefined);
  return { ...Object.fromEntries(wellKnown), ...props.labels };
}
