// Sorts the nodes into the few sorts that the pools can tell apart, so that the rest of the planner counts
// instead of matching one by one. Nothing here depends on a node's state or pin: a deploy does not change it.
import { compareText, groupBy } from '../model/lists';
import { BaremetalNode, nodeLabel } from '../model/node';
import { capabilityOf, hardwareClass, labelValue } from '../model/node-labels';
import { placementClass, TAG_KEY } from '../model/pins';
import { Filter, refusalBy } from './filters';
import type { BaremetalPool } from './pools';

/** Nodes that pass and fail the same filters. */
export interface Shape {
  readonly nodes: readonly BaremetalNode[];
  /** In Placement's spelling. */
  readonly resourceClass?: string;
  readonly tagged: boolean;
}

/** Nodes of one shape that also agree on every `spreadBy` key. */
export interface Kind {
  readonly shape: Shape;
  readonly nodes: readonly BaremetalNode[];
}

type Feature = (node: BaremetalNode) => unknown;

export class Catalog {
  /** In order of name, as is every list of nodes here. */
  readonly nodes: readonly BaremetalNode[];
  readonly shapes: readonly Shape[];
  readonly kinds: readonly Kind[];
  private readonly kindOfNode = new Map<BaremetalNode, Kind>();
  private readonly fitting = new Map<BaremetalPool, ReadonlySet<Shape>>();

  constructor(nodes: readonly BaremetalNode[], pools: readonly BaremetalPool[]) {
    this.nodes = nodes.toSorted(byName);
    const fields = groupBy(
      pools.flatMap((pool) => pool.hardware.filters),
      (filter) => filter.field,
    );
    this.shapes = split(this.nodes, [hardwareClass, isTagged, ...[...fields.values()].map(outcome)]).map(
      shapeOf,
    );

    const spreadKeys = new Set(pools.flatMap((pool) => pool.pinned?.spreadBy ?? []));
    const domains = [...spreadKeys].map(
      (key): Feature =>
        (node) =>
          labelValue(node, key),
    );
    this.kinds = this.shapes.flatMap((shape) =>
      split(shape.nodes, domains).map((alike) => ({ shape, nodes: alike })),
    );
    for (const kind of this.kinds) for (const node of kind.nodes) this.kindOfNode.set(node, kind);

    for (const pool of pools) {
      this.fitting.set(
        pool,
        new Set(this.shapes.filter((shape) => !refusal(pool.hardware.filters, shape.nodes[0]))),
      );
    }
  }

  kindOf(node: BaremetalNode): Kind {
    return this.kindOfNode.get(node)!;
  }

  shapesFor(pool: BaremetalPool): ReadonlySet<Shape> {
    return this.fitting.get(pool)!;
  }

  fits(pool: BaremetalPool, node: BaremetalNode): boolean {
    return this.shapesFor(pool).has(this.kindOf(node).shape);
  }

  /** Why a node that a machine of the pool already has is wrong for it. */
  misfit(pool: BaremetalPool, node: BaremetalNode): string | undefined {
    if (this.fits(pool, node)) return undefined;
    return refusal(
      pool.hardware.filters.filter((filter) => !filter.onlyChooses),
      node,
    );
  }
}

export function byName(a: BaremetalNode, b: BaremetalNode): number {
  return compareText(nodeLabel(a), nodeLabel(b)) || compareText(a.uuid, b.uuid);
}

/** The reason of the first filter that refuses the node. */
export function refusal(filters: readonly Filter[], node: BaremetalNode): string | undefined {
  for (const filter of filters) {
    const reason = refusalBy(filter, node);
    if (reason) return reason;
  }
  return undefined;
}

export function suitsGuess({ hardware }: BaremetalPool, shape: Shape): boolean {
  return hardware.guessedClass === undefined || hardware.guessedClass === shape.resourceClass;
}

function isTagged(node: BaremetalNode): boolean {
  return capabilityOf(node, TAG_KEY) !== undefined;
}

function shapeOf(nodes: readonly BaremetalNode[]): Shape {
  const resourceClass = hardwareClass(nodes[0]);
  return {
    nodes,
    resourceClass: resourceClass ? placementClass(resourceClass) : undefined,
    tagged: isTagged(nodes[0]),
  };
}

/** What the filters of one field say about a node. */
function outcome(filters: readonly Filter[]): Feature {
  const rules = [...new Map(filters.map((filter) => [filter.rule, filter])).values()];
  const outcomes = new Map<string | undefined, string>();
  return (node) => {
    const value = rules[0].read(node);
    let result = outcomes.get(value);
    if (result === undefined)
      outcomes.set(value, (result = rules.map((rule) => rule.refuse(value)).join('\n')));
    return result;
  };
}

/** The groups of nodes that agree on every feature, in order of their first node. */
function split(nodes: readonly BaremetalNode[], features: readonly Feature[]): BaremetalNode[][] {
  // A tree with a level for each feature. Its leaves serve as the groups' keys.
  type Branch = Map<unknown, Branch>;
  const root: Branch = new Map();
  const groups = groupBy(nodes, (node) => {
    let branch = root;
    for (const feature of features) {
      const value = feature(node);
      branch = branch.get(value) ?? branch.set(value, new Map()).get(value)!;
    }
    return branch;
  });
  return [...groups.values()];
}
