// Decides, from a plan and the journal, what is left to do and in which order.
import { groupBy } from '../../model/lists';
import { poolPrefix } from '../../model/names';
import { portReason } from '../../model/outdated';
import { Machine, Stack } from '../synthesis';
import { Journal } from './journal';
import { Change, GROUP, Plan } from './plan';

export interface Job {
  readonly machine: Machine;
  readonly reasons: readonly string[];
  /** Addresses of the server, root volume and ports to make anew. None when its new server is there. */
  readonly replace: readonly string[];
}

/** One apply, which without jobs only changes the server groups, or else `--after` for machines that are up. */
export interface Step {
  readonly kind: 'apply' | 'finish';
  readonly jobs: readonly Job[];
}

export interface Agenda {
  readonly steps: readonly Step[];
  /** The changes to server groups, which the first apply makes. */
  readonly groups: readonly Change[];
  /** Pools of which Terraform cannot tell yet what is outdated. */
  readonly unknownPools: readonly string[];
  /** Whether a group changes or a machine is broken, which explains that. */
  readonly isUnsettled: boolean;
  /** The reasons of every outdated machine, whether or not this roll replaces it. */
  readonly outdated: ReadonlyMap<string, readonly string[]>;
}

export interface Pace {
  readonly maxUnavailable: number;
  readonly racks: ReadonlyMap<string, string | undefined>;
}

export function isControlPlane({ placedPool }: Machine): boolean {
  return Boolean(placedPool?.controlPlane);
}

export function poolOf({ cluster, pool }: Machine): string {
  return poolPrefix(cluster, pool);
}

export function agendaOf(stack: Stack, plan: Plan, journal: Journal, pace: Pace): Agenda {
  const ownGroups = new Set(stack.placement.groups?.map(({ address }) => address));
  const groups = plan.changes.filter(
    ({ address, type, actions }) => type === GROUP && (ownGroups.has(address) || actions.length === 2),
  );
  const { outdated, unknownPools } = findOutdated(stack, plan, groups, journal);
  const [repairs, finishes, replacements]: Job[][] = [[], [], []];
  for (const machine of stack.machines) {
    const { name } = machine;
    const reasons = outdated.get(name) ?? [];
    const isChosen = journal.named.length > 0 ? journal.named.includes(name) : reasons.length > 0;
    const damage = whyBroken(machine, plan, journal);
    const job = (why: readonly string[]): Job => ({
      machine,
      reasons: why,
      replace: toReplace(machine, reasons, plan, journal),
    });

    if (damage) repairs.push(job([damage, ...reasons]));
    else if (isChosen && !journal.done.includes(name) && !isRenewed(machine, plan, journal))
      replacements.push(job(reasons.length > 0 ? reasons : ['named']));
    else if (name in journal.started && lacksAttachments(machine, plan))
      repairs.push({ machine, reasons: ['unfinished'], replace: [] });
    else if (name in journal.started) finishes.push({ machine, reasons: ['unfinished'], replace: [] });
  }

  // A control-plane machine that may be blank comes before anything that could make another one blank.
  const [urgent, other] = [true, false].map((wanted) =>
    finishes.filter(({ machine }) => isControlPlane(machine) === wanted),
  );
  const step = (kind: Step['kind'], jobs: Job[]): Step[] => (jobs.length > 0 ? [{ kind, jobs }] : []);
  const isUnsettled = repairs.length > 0 || groups.length > 0;
  const steps: Step[] = [
    ...step('finish', urgent),
    ...(isUnsettled ? [{ kind: 'apply' as const, jobs: repairs }] : []),
    ...step('finish', other),
    ...batches(replacements, plan, journal, pace).flatMap((jobs) => step('apply', jobs)),
  ];
  return { steps, groups, unknownPools, isUnsettled, outdated };
}

/** Whether a roll has started on the machine, and its old server is gone. */
export function isRenewed({ name, address }: Machine, plan: Plan, journal: Journal): boolean {
  const started = journal.started[name];
  return started !== undefined && plan.live(address)?.id !== (started.oldIds[address] ?? '');
}

/** Whether the machine is not in the new group that this roll has made for it. */
export function isOutsideGroup(machine: Machine, stack: Stack, plan: Plan, journal: Journal): boolean {
  const address = groupAddress(machine, stack);
  const [group, server] = [plan.live(address), plan.live(machine.address)];
  return Boolean(group && server && journal.groups.includes(address!) && !group.members?.includes(server.id));
}

function groupAddress(machine: Machine, { placement }: Stack): string | undefined {
  return placement.groups?.find(({ name }) => name === machine.group)?.address;
}

function findOutdated(
  stack: Stack,
  plan: Plan,
  groups: readonly Change[],
  journal: Journal,
): Pick<Agenda, 'outdated' | 'unknownPools'> {
  const outdated = new Map<string, string[]>();
  const unknownPools: string[] = [];
  for (const { check, cluster, name } of stack.placement.pools ?? []) {
    const found = check === undefined ? new Map() : plan.outdated(check);
    if (!found) unknownPools.push(poolPrefix(cluster, name));
    for (const [machine, reasons] of found ?? []) outdated.set(machine, reasons);
  }
  // The check is unknown while a group is, and is silent about a machine that recorded no specification.
  const coming = new Set(groups.filter(({ after }) => after).map(({ address }) => address));
  for (const machine of stack.machines) {
    if (coming.has(groupAddress(machine, stack)!) || isOutsideGroup(machine, stack, plan, journal))
      outdated.set(machine.name, [...new Set([...(outdated.get(machine.name) ?? []), 'group'])]);
  }
  return { outdated, unknownPools };
}

/** Any apply makes a missing or tainted server anew. A new server that never came up is no better. */
function whyBroken(machine: Machine, plan: Plan, journal: Journal): string | undefined {
  const down = plan.whyDown(machine.address);
  if (down === 'missing' || down === 'tainted') return down;
  if (!isRenewed(machine, plan, journal) || journal.started[machine.name].paused) return undefined;
  // The provider cannot tell which volume an imported server boots from.
  if (machine.rootVolume && !plan.live(machine.rootVolume.address))
    return 'on a root volume that Terraform lost';
  return ['error', 'build'].includes(plan.live(machine.address)!.power_state!) ? down : undefined;
}

function toReplace(machine: Machine, reasons: readonly string[], plan: Plan, journal: Journal): string[] {
  const oldIds = journal.started[machine.name]?.oldIds ?? {};
  const isDue = (address: string): boolean => address in oldIds && plan.live(address)?.id === oldIds[address];
  const ports = (machine.ports ?? []).filter(
    ({ key, address }) => reasons.includes(portReason(key)) || isDue(address),
  );
  return [machine, machine.rootVolume ?? [], ports].flat().map(({ address }) => address);
}

function lacksAttachments({ name, dataVolumes = [], floatingIp }: Machine, plan: Plan): boolean {
  const own = new Set(dataVolumes.map(({ attachment }) => attachment));
  return plan.changes.some(({ address, type, actions, before, after }) => {
    if (address === floatingIp) return !before?.port_id;
    const isMember = type === 'openstack_lb_member_v2' && after?.name === name;
    return actions.includes('create') && (own.has(address) || isMember);
  });
}

/** Control planes singly, then each pool's workers by failure domain. Machines that are down or drained lead their pool. */
function batches(jobs: Job[], plan: Plan, journal: Journal, { maxUnavailable, racks }: Pace): Job[][] {
  const rank = ({ machine }: Job): number =>
    (isControlPlane(machine) ? 0 : 3) +
    (plan.whyDown(machine.address) ? 0 : machine.name in journal.started ? 1 : 2);
  const domain = ({ machine }: Job): string =>
    `${poolOf(machine)} ${plan.live(machine.address)?.availability_zone} ${racks.get(machine.name)}`;
  const ranked = jobs.toSorted((a, b) => rank(a) - rank(b));
  const singly = ranked.filter(({ machine }) => isControlPlane(machine)).map((job) => [job]);
  const workers = ranked.filter(({ machine }) => !isControlPlane(machine));
  return [
    ...singly,
    ...[...groupBy(workers, domain).values()].flatMap((peers) => chunks(peers, maxUnavailable)),
  ];
}

function chunks<Item>(items: Item[], size: number): Item[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, i) =>
    items.slice(i * size, (i + 1) * size),
  );
}
