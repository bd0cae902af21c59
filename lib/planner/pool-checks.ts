// Checks on a baremetal pool as a whole, once it is known to fit.
import { compareText, groupBy, sum } from '../model/lists';
import { BaremetalNode, nodeLabel, whyNotOffered } from '../model/node';
import { isReserved } from '../model/node-labels';
import { PinMethod } from '../model/pins';
import type { MachineRequest } from '../model/request';
import { Demand, domainOf } from './allocation';
import { refusal, Shape } from './catalog';
import { Filter } from './filters';
import type { Findings } from './findings';
import type { Fleet } from './fleet';
import { hasUnknownServer } from './node-checks';
import type { BaremetalPool } from './pools';
import type { Spelling } from './spelling';
import { listOf } from './wording';

const PLACEMENT_LIMIT = 1000;

export class PoolChecks {
  private readonly offeredByShape = new Map<Shape, BaremetalNode[]>();

  constructor(
    private readonly fleet: Fleet,
    private readonly chosen: ReadonlyMap<MachineRequest, BaremetalNode>,
    private readonly spelling: Spelling,
    private readonly findings: Findings,
  ) {}

  check(demand: Demand): void {
    const { pool, need } = demand;
    this.checkSpread(demand);
    this.checkSpelling(pool);
    if (need > 0) {
      this.checkClassIsClear(pool);
      this.checkUnknownServers(pool);
    }
    if (pool.machines.some((machine) => !this.fleet.claims.running.has(machine))) {
      this.checkPlacementLimit(pool);
      this.checkComparisons(pool);
    }
  }

  private warn(pool: BaremetalPool, message: string): void {
    this.findings.warn([pool], `${pool.id}: ${message}`);
  }

  private checkSpread({ pool, lanes }: Demand): void {
    const key = pool.pinned?.spreadBy;
    if (key === undefined) return;
    const outside = this.nodesOf(pool).filter((node) => domainOf(pool, node) === undefined);
    if (outside.length > 0) {
      const hint = this.spelling.forKey(pool.hardware.filters.findLast((filter) => filter.onlyChooses)!);
      this.warn(
        pool,
        `its spread leaves out ${listOf(outside.map(nodeLabel))}, for want of the key "${key}"${hint}. Add that capability, or correct spreadBy`,
      );
    }
    const counts = [...lanes].map(([domain, { count }]) => ({ domain, count }));
    counts.sort((a, b) => b.count - a.count || compareText(a.domain, b.domain));
    if (counts.length === 0 || counts[0].count < 2) return;
    const [most, fewest] = [counts[0], counts.at(-1)!];
    if (most === fewest) {
      this.warn(
        pool,
        `cannot be spread over ${key}, as every node that fits has ${key}=${most.domain}. Ask less of the nodes, or drop spreadBy`,
      );
    } else if (most.count - fewest.count > 1) {
      this.warn(
        pool,
        `cannot be spread evenly over ${key}: ${most.domain} gets ${most.count} machines and ${fewest.domain} gets ${fewest.count}. Add or free nodes in ${fewest.domain}, or move a pin with \`openstack-pools repin\``,
      );
    }
  }

  // A misspelt key in `!key`, `!=` or `notin` refuses no node, so no shortfall would bring it to light.
  private checkSpelling(pool: BaremetalPool): void {
    for (const filter of pool.hardware.filters) {
      const hint = !filter.inPlacement && !filter.refuse(undefined) && this.spelling.forKey(filter);
      if (hint)
        this.warn(
          pool,
          `no node has the key "${filter.key}"${hint}, so that clause of the selector rules nothing out`,
        );
    }
  }

  private checkClassIsClear(pool: BaremetalPool): void {
    const { resourceClass, guessedClass } = pool.hardware;
    if (resourceClass) return;
    const shapes = [...this.fleet.catalog.shapesFor(pool)];
    const classes = [...new Set(shapes.flatMap((shape) => shape.resourceClass ?? []))].sort();
    if (classes.length < 2) return;
    const guess = guessedClass ? ` ${guessedClass} is preferred, for being named like the flavor.` : '';
    this.warn(
      pool,
      `the inventory does not say which resource class its flavor is for, and nodes of ${listOf(classes)} fit.${guess} Set resourceClass, or use an inventory from \`openstack-pools pull\``,
    );
  }

  private checkUnknownServers(pool: BaremetalPool): void {
    if (pool.pinned?.method !== PinMethod.HYPERVISOR) return;
    const { catalog, claims } = this.fleet;
    const unknown = [...catalog.shapesFor(pool)].flatMap(({ nodes }) =>
      nodes.filter((node) => hasUnknownServer(node) && !claims.owner(pool, node)),
    );
    if (unknown.length === 0) return;
    this.warn(
      pool,
      `the inventory does not name the server on ${listOf(unknown.map(nodeLabel))}, and a live HYPERVISOR machine is known only by its name. If it is one of this pool's, run \`openstack-pools pull\``,
    );
  }

  private checkPlacementLimit(pool: BaremetalPool): void {
    const method = pool.pinned?.method;
    if (method === PinMethod.RESOURCE_CLASS || method === PinMethod.HYPERVISOR) return;
    if (this.fleet.catalog.nodes.length <= PLACEMENT_LIMIT) return;
    const fitting = this.fleet.catalog.shapesFor(pool);
    for (const [resourceClass, shapes] of groupBy(this.seenByFilters(pool), (shape) => shape.resourceClass)) {
      const free = sum(shapes, (shape) => this.offered(shape).length);
      const unfit = sum(shapes, (shape) => (fitting.has(shape) ? 0 : this.offered(shape).length));
      // An unpinned pool is lost only if every node that Placement returns can be a wrong one.
      if (
        free <= PLACEMENT_LIMIT ||
        !shapes.some((shape) => fitting.has(shape)) ||
        (!method && unfit < PLACEMENT_LIMIT)
      )
        continue;
      const wayOut = method
        ? 'Use PinMethod.RESOURCE_CLASS'
        : 'Ask for a trait or a resource class instead of a capability';
      this.warn(
        pool,
        `${resourceClass} has ${free} free nodes, and Placement shows Nova only ${PLACEMENT_LIMIT}, so the right one can be missed. ${wayOut}`,
      );
    }
  }

  // One such node fails the whole request, unless Nova happens to try a spec that rules it out first.
  private checkComparisons(pool: BaremetalPool): void {
    const { filters } = pool.hardware;
    const method = pool.pinned?.method;
    if (
      method === PinMethod.RESOURCE_CLASS ||
      method === PinMethod.HYPERVISOR ||
      !filters.some((filter) => filter.throws)
    )
      return;
    const throwsOn = (node: BaremetalNode) => (filter: Filter) => filter.throws?.(filter.read(node));
    const shapes = this.seenByFilters(pool).filter(({ nodes }) => filters.some(throwsOn(nodes[0])));
    const nodes = shapes.flatMap((shape) => this.offered(shape));
    if (nodes.length === 0) return;
    const taken = new Set(this.chosen.values());
    const isCertain = (node: BaremetalNode): boolean =>
      !taken.has(node) &&
      !refusal(
        filters.filter((filter) => !throwsOn(node)(filter)),
        node,
      );
    const certain = !method && pool.hardware.resourceClass !== undefined && nodes.some(isCertain);
    const reason = refusal(filters.filter(throwsOn(nodes[0])), nodes[0]);
    const message = `${pool.id}: ${nodeLabel(nodes[0])} ${reason}, which ${certain ? 'fails' : 'can fail'} the whole request. Give ${listOf(nodes.map(nodeLabel))} a number there, or compare text, as with s==`;
    if (certain) this.findings.error([pool], message);
    else this.findings.warn([pool], message);
  }

  private nodesOf(pool: BaremetalPool): BaremetalNode[] {
    return pool.machines.flatMap((machine) => this.chosen.get(machine) ?? []);
  }

  /** The shapes that Placement passes on to Nova's filters. */
  private seenByFilters(pool: BaremetalPool): Shape[] {
    const filters = pool.hardware.filters.filter((filter) => filter.inPlacement);
    return this.fleet.catalog.shapes.filter(({ nodes }) => !refusal(filters, nodes[0]));
  }

  private offered(shape: Shape): BaremetalNode[] {
    let nodes = this.offeredByShape.get(shape);
    if (!nodes)
      this.offeredByShape.set(
        shape,
        (nodes = shape.nodes.filter((node) => !whyNotOffered(node) && !isReserved(node))),
      );
    return nodes;
  }
}
