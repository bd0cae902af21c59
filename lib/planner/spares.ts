// Judges nodes as the home of a pinned machine that is to be built anew.
import type { Cloud } from '../model/cloud';
import { groupBy } from '../model/lists';
import { BaremetalNode, whyNotOffered } from '../model/node';
import { hardwareClass, isReserved } from '../model/node-labels';
import { PIN_KEY, PinMethod } from '../model/pins';
import type { FleetRequest, MachineRequest, PoolRequest } from '../model/request';
import { Allocation, domainOf } from './allocation';
import { Kind, refusal, suitsGuess } from './catalog';
import { chooseNodes } from './choice';
import { pinOn } from './claims';
import { Findings } from './findings';
import { Fleet, surveyFleet } from './fleet';
import type { Road, Supply } from './network';
import { BaremetalPool, resolvePools } from './pools';

export interface Spare {
  readonly node: BaremetalNode;
  /** Why the pin should not go there, worded to follow the node's name. */
  readonly refusal?: string;
}

/** Every node but the machine's present one: the acceptable ones, best first, and then the others. */
export function spareNodes(
  cloud: Cloud,
  request: FleetRequest,
  poolId: string,
  machineName: string,
): Spare[] {
  const home = request.pools.find(({ id, placement }) => id === poolId && placement.kind === 'pinned');
  const machine = home?.machines.find(({ name }) => name === machineName);
  if (!machine) throw new Error(`${machineName} is no pinned machine of ${poolId}, so it has no pin to move`);
  const nodes = cloud.nodes ?? [];
  const present = nodes.find((node) => pinOn(node) === machine.pin) ?? plannedNode(cloud, request, machine);

  // The rest of the fleet, as it would be with this machine gone.
  const vacated = present && withoutPin(present, machine);
  const rest = survey(
    { ...cloud, nodes: nodes.map((node) => (node === present ? vacated! : node)) },
    {
      pools: request.pools.map((pool) =>
        pool === home ? { ...pool, machines: pool.machines.filter((other) => other !== machine) } : pool,
      ),
    },
  );
  const pool = rest.pools.find(({ id }) => id === poolId)!;
  const others = rest.catalog.nodes.filter((node) => node !== vacated);
  const allocation = Allocation.of(rest);
  const byKind = groupBy(others, (node) =>
    whyNotFree(rest, pool, machine, node) ? undefined : rest.catalog.kindOf(node),
  );
  const kinds = [...allocation.stocks.keys()].filter((kind) => byKind.has(kind));
  const verdicts = judgeKinds(rest, allocation, pool, kinds);

  const acceptable = [...verdicts].flatMap(([kind, verdict]) => (verdict ? [] : byKind.get(kind)!));
  const refused = others
    .map((node) => ({
      node,
      refusal: whyNotFree(rest, pool, machine, node) ?? verdicts.get(rest.catalog.kindOf(node)),
    }))
    .filter((spare) => spare.refusal);
  return [...acceptable.map((node) => ({ node })), ...refused];
}

/** Tells why a node would not take a machine of the pool even once it is free, worded to follow the node's name. */
export function rebuildObstacles(
  cloud: Cloud,
  request: PoolRequest,
): (node: BaremetalNode) => string | undefined {
  const {
    catalog,
    pools: [pool],
  } = survey(cloud, { pools: [request] });
  return (node) => {
    if (node.maintenance || node.retired) return `is ${whyNotOffered(node)}`;
    if (isReserved(node) && pool.pinned?.method !== PinMethod.RESOURCE_CLASS)
      return `has the class ${node.resourceClass} of a RESOURCE_CLASS pin`;
    return catalog.misfit(pool, node);
  };
}

function survey(cloud: Cloud, request: FleetRequest): Fleet {
  const ignored = new Findings();
  return surveyFleet(cloud.nodes ?? [], resolvePools(cloud, request.pools, ignored), ignored);
}

function plannedNode(
  cloud: Cloud,
  request: FleetRequest,
  machine: MachineRequest,
): BaremetalNode | undefined {
  const fleet = survey(cloud, request);
  return chooseNodes(fleet, Allocation.of(fleet)).get(machine);
}

function withoutPin(node: BaremetalNode, machine: MachineRequest): BaremetalNode {
  if (pinOn(node) !== machine.pin) return node;
  const capabilities = { ...node.capabilities };
  delete capabilities[PIN_KEY];
  return { ...node, capabilities, resourceClass: hardwareClass(node) };
}

function whyNotFree(
  { catalog, claims }: Fleet,
  pool: BaremetalPool,
  machine: MachineRequest,
  node: BaremetalNode,
): string | undefined {
  if (!catalog.fits(pool, node)) return refusal(pool.hardware.filters, node);
  const [owner, state] = [claims.owner(pool, node), whyNotOffered(node)];
  if (owner) return `is pinned to ${owner}`;
  if (state) return `is ${state}`;
  const isNamed =
    machine.node === undefined ||
    machine.node === node.name ||
    machine.node.toLowerCase() === node.uuid?.toLowerCase();
  return isNamed ? undefined : `is not "${machine.node}", which the pool's nodes names`;
}

/** A refusal, or none, for each kind. The best kinds come first. */
function judgeKinds(
  { claims }: Fleet,
  allocation: Allocation,
  pool: BaremetalPool,
  kinds: readonly Kind[],
): Map<Kind, string | undefined> {
  const held = groupBy(
    pool.machines.flatMap((machine) => claims.held.get(machine) ?? []),
    (node) => domainOf(pool, node),
  );
  const canSpare = slackOf(allocation);
  const options = kinds
    .map((kind) => {
      const domain = domainOf(pool, kind.nodes[0])!;
      const needed = !canSpare(allocation.stocks.get(kind)!);
      return {
        kind,
        domain,
        needed,
        crowd: held.get(domain)?.length ?? 0,
        likely: suitsGuess(pool, kind.shape),
      };
    })
    .sort((a, b) => Number(b.likely) - Number(a.likely) || a.crowd - b.crowd);
  const best = options.find(({ needed }) => !needed);
  return new Map(
    options.map(({ kind, domain, needed, crowd }) => {
      if (needed) return [kind, 'is needed by machines that have no node yet'];
      const key = pool.pinned?.spreadBy;
      const isWorse = crowd > best!.crowd;
      return [
        kind,
        isWorse
          ? `is in ${key} ${domain}, which has ${crowd} of the pool's machines while ${best!.domain} has ${best!.crowd}`
          : undefined,
      ];
    }),
  );
}

/** Tells whether a supply has a node left, or gave one to a pool that could move to such a supply. */
function slackOf({ demands }: Allocation): (supply: Supply) => boolean {
  const mobile = new Set<Road>();
  const canSpare = ({ spare, takers }: Supply): boolean =>
    spare > 0 || [...takers.keys()].some(({ road }) => mobile.has(road));
  for (let known = -1; known < mobile.size;) {
    known = mobile.size;
    for (const { road } of demands) {
      if (!mobile.has(road) && road.lanes.some(({ supplies }) => supplies.some(canSpare))) mobile.add(road);
    }
  }
  return canSpare;
}
