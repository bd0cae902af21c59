// Who goes where, and why not. Pure functions of an inventory and a request, in whatever order they come.
import type { Cloud } from '../model/cloud';
import type { BaremetalNode } from '../model/node';
import type { Assignment, Plan } from '../model/plan';
import type { FleetRequest, MachineRequest } from '../model/request';
import { Allocation } from './allocation';
import { chooseNodes } from './choice';
import { Findings } from './findings';
import { Fleet, surveyFleet } from './fleet';
import { checkGroups, resolveGroups } from './groups';
import { checkLuck, findDisplaced } from './luck';
import { checkNodes, isPinWritten } from './node-checks';
import { PoolChecks } from './pool-checks';
import { BaremetalPool, isBaremetal, resolvePools } from './pools';
import { checkQuotas } from './quotas';
import { reportShortfalls } from './shortfalls';
import { Spelling } from './spelling';
import { checkZones } from './zones';

export { spareNodes } from './spares';

type Chosen = ReadonlyMap<MachineRequest, BaremetalNode>;

export function planFleet(cloud: Cloud, request: FleetRequest): Plan {
  const findings = new Findings();
  const pools = resolvePools(cloud, request.pools, findings);
  const baremetal = pools.filter(isBaremetal);
  const fleet = cloud.nodes && surveyFleet(cloud.nodes, baremetal, findings);
  const placed = fleet && { fleet, chosen: placeMachines(fleet, findings) };

  const groups = resolveGroups(request.groups ?? [], pools);
  checkZones(cloud, pools, findings);
  const antiAffinityShortfalls = checkGroups(cloud, groups, findings);
  checkQuotas(cloud.quotas ?? {}, pools, groups, request.usage ?? {}, findings);

  const assigned = placed ? baremetal.filter((pool) => pool.pinned) : [];
  return {
    assignments: new Map(assigned.map((pool) => [pool.id, assignmentsOf(pool, placed!.chosen)])),
    errors: findings.errors,
    warnings: findings.warnings,
    antiAffinityShortfalls,
    displaces: findDisplaced(baremetal, placed),
  };
}

function placeMachines(fleet: Fleet, findings: Findings): Chosen {
  const allocation = Allocation.of(fleet);
  const chosen = chooseNodes(fleet, allocation);
  const spelling = new Spelling(fleet.catalog.nodes);
  const refused = reportShortfalls(fleet, allocation, spelling, findings);
  checkNodes(fleet, chosen, findings);
  checkLuck(fleet, allocation, chosen, refused, findings);
  const poolChecks = new PoolChecks(fleet, chosen, spelling, findings);
  for (const demand of allocation.demands) if (!refused.has(demand.pool)) poolChecks.check(demand);
  return chosen;
}

function assignmentsOf(pool: BaremetalPool, chosen: Chosen): Map<string, Assignment> {
  const assignments = new Map<string, Assignment>();
  for (const machine of pool.machines) {
    const node = chosen.get(machine);
    if (node) assignments.set(machine.name, { node, pinWritten: isPinWritten(pool, machine, node) });
  }
  return assignments;
}
