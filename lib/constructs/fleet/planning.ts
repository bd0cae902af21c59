// Runs the planner for each inventory, and carries its answer into the stacks.
import { nodeLabel } from '../../model/node';
import { PinMethod } from '../../model/pins';
import { DEFER_VARIABLE } from '../../model/placement';
import { Assignment, Finding, Plan } from '../../model/plan';
import { PoolRequest } from '../../model/request';
import { planFleet } from '../../planner';
import { unknownZones, zoneOf } from '../../planner/zones';
import { refusal, setPreconditions } from '../../terraform/lifecycle';
import { warn } from '../checks';
import type { MachinePool } from '../machine-pool';
import { pinMethodOf } from '../pool/spec';
import { createUnpinnedLast } from './creation-order';
import { inventoryOf, QuotaCheck, quotaCheck, Usage } from './quota-usage';
import { groupMembers, groupRequest, poolRequest, uniqueIds } from './requests';

export interface Planning {
  readonly problems: string[];
  readonly pools: Map<MachinePool, PlannedPool>;
}

export interface PlannedPool {
  readonly request: PoolRequest;
  readonly assignments: ReadonlyMap<string, Assignment>;
  /** Errors that the deferral switch turned into preconditions. */
  readonly deferred: readonly string[];
  /** The pinned pools whose nodes it could take. Absent when that is not known. */
  readonly displaces?: readonly MachinePool[];
}

export function planPools(pools: readonly MachinePool[], usage: readonly Usage[]): Planning {
  const ids = uniqueIds(pools, (pool) => pool._spec.prefix);
  const planning: Planning = { problems: [], pools: new Map() };
  for (const pool of pools) {
    planning.pools.set(pool, {
      request: poolRequest(pool, ids.get(pool)!),
      assignments: new Map(),
      deferred: [],
    });
  }
  for (const identity of new Set(pools.map(inventoryOf))) {
    if (identity === undefined) continue;
    const together = pools.filter((pool) => inventoryOf(pool) === identity);
    planCloud(together, ids, quotaCheck(together, pools, usage), planning);
  }
  if (planning.problems.length) {
    planning.problems.push(
      defers()
        ? `${DEFER_VARIABLE} does not put these errors off, as their pools have no server in Terraform: correct or remove the pools.`
        : `To destroy or inspect the stack all the same, set ${DEFER_VARIABLE}=1: these errors then stop a plan, and not a destroy.`,
    );
  }
  for (const [pool, planned] of planning.pools) applyToPool(pool, planned);
  createUnpinnedLast(planning.pools);
  return planning;
}

function planCloud(
  pools: MachinePool[],
  ids: Map<MachinePool, string>,
  { quotas, usage }: QuotaCheck,
  planning: Planning,
): void {
  const inventory = pools[0]._spec.props.inventory!;
  const members = groupMembers(pools);
  const groupIds = uniqueIds([...members.keys()], (group) => group.props.name);
  const cloud = { ...inventory._cloud, quotas };
  const plan: Plan = planFleet(cloud, {
    pools: pools.map((pool) => planning.pools.get(pool)!.request),
    groups: [...members].map(([group, ordinals]) => groupRequest(group, groupIds.get(group)!, ordinals, ids)),
    usage,
  });

  const byId = new Map(pools.map((pool) => [ids.get(pool)!, pool]));
  const concerned = (finding: Finding): MachinePool[] =>
    finding.pools.length ? finding.pools.map((id) => byId.get(id)!) : pools;
  for (const message of inventory._warnings) warn(pools[0], message);
  for (const finding of plan.warnings) warn(concerned(finding)[0], finding.message);
  for (const [group, id] of groupIds) group.refuseAntiAffinity(plan.antiAffinityShortfalls.get(id));

  const errors = [
    ...plan.errors,
    ...pools.flatMap((pool) => emptyZoneErrors(pool, planning.pools.get(pool)!.request)),
  ];
  // A deferred error is a precondition of a server, so it would be lost where there is none.
  const deferred = errors.filter(
    (finding) => defers() && concerned(finding).some(({ machines }) => machines.length),
  );
  for (const finding of errors) {
    if (deferred.includes(finding)) warn(concerned(finding)[0], finding.message);
    else planning.problems.push(finding.message);
  }
  for (const [id, pool] of byId) {
    planning.pools.set(pool, {
      request: planning.pools.get(pool)!.request,
      assignments: plan.assignments.get(id) ?? new Map(),
      deferred: deferred.filter((finding) => concerned(finding).includes(pool)).map(({ message }) => message),
      displaces: plan.displaces.get(id)?.map((other) => byId.get(other)!),
    });
  }
}

function defers(): boolean {
  return ['1', 'true'].includes(process.env[DEFER_VARIABLE] ?? '');
}

// The planner sees only the zones of machines, and a controller may scale up in any failure domain.
function emptyZoneErrors(
  { _spec: { props, domains } }: MachinePool,
  { id, machines }: PoolRequest,
): Finding[] {
  if (!props.managedExternally) return [];
  const checked = new Set(machines.map(zoneOf));
  const empty = domains.map(zoneOf).filter((zone) => !checked.has(zone));
  return unknownZones(props.inventory!._cloud, id, empty).map((message) => ({ pools: [id], message }));
}

function applyToPool(pool: MachinePool, { assignments, deferred }: PlannedPool): void {
  const method = pinMethodOf(pool._spec);
  const uuids = new Map<number, string>();
  for (const [index, machine] of pool.machines.entries()) {
    const assignment = assignments.get(machine.name);
    const refusals = index === 0 ? deferred.map(refusal) : [];
    if (assignment && !assignment.pinWritten) {
      refusals.push(
        refusal(
          `The pin ${machine._spec.pin} is planned for node ${nodeLabel(assignment.node)} and not written yet. ` +
            'Run "openstack-pools pin", then synthesize again.',
        ),
      );
    }
    // Without an inventory, a HYPERVISOR pool names its nodes by UUID.
    const given =
      method === PinMethod.HYPERVISOR && !pool._spec.props.inventory?._cloud.nodes
        ? machine._spec.node
        : undefined;
    const uuid = given ?? (assignment?.pinWritten ? assignment.node.uuid : undefined);
    if (uuid) uuids.set(machine.ordinal, uuid);
    if (method === PinMethod.HYPERVISOR) {
      if (uuid) machine.instance.hypervisorHostname = uuid;
      else
        refusals.push(refusal(`${machine.name} has no node with a known UUID. Run "openstack-pools pull".`));
    }
    setPreconditions(machine.instance, refusals);
  }
  if (method) pool._template.records.setNodes(uuids);
}
