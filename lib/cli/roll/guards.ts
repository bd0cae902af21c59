// Everything that a roll refuses to do.
import { DERIVED_FLAVOR } from '../../model/pins';
import { zoneOf } from '../../planner/zones';
import { Refusal } from '../errors';
import { Stack } from '../synthesis';
import { Agenda, isControlPlane, Job, poolOf } from './agenda';
import { Journal } from './journal';
import { Change, Plan, SERVER } from './plan';
import { Seats } from './seats';

const REBUILDS = ['image_id', 'image_name', 'flavor_id', 'flavor_name'] as const;

function refuse(message: string, details: readonly string[]): void {
  if (details.length > 0) throw new Refusal(message, details);
}

/** Refuses what would stop the roll later, before anyone is asked or anything is drained. */
export function checkAgenda(stack: Stack, plan: Plan, agenda: Agenda, journal: Journal): void {
  const jobs = agenda.steps.flatMap((step) => step.jobs);
  const undeployed = jobs.filter(
    ({ machine: { name, address, ports } }) =>
      !plan.live(address) && !plan.live(ports?.[0].address) && !(name in journal.started),
  );
  refuse(
    'the code has machines that were never deployed: run "cdktf deploy" first',
    undeployed.map(({ machine }) => machine.name),
  );
  refuse(
    'a machine cannot leave the zone of its data volumes: put its zone back, or retire it with skipOrdinals',
    jobs.filter(({ replace }) => replace.length > 0).flatMap((job) => strandedVolumes(job, plan)),
  );
  if (agenda.steps[0]?.kind !== 'finish' && !agenda.isUnsettled && journal.named.length === 0) {
    refuse(
      'Terraform cannot tell what is outdated in these pools until other changes are applied: run "cdktf deploy" first, or name machines with --machine',
      agenda.unknownPools,
    );
  }
  const first = agenda.steps.find(({ kind }) => kind === 'apply');
  if (!first) return;
  checkChanges(plan, agenda.isUnsettled ? first.jobs : [], agenda.groups);
  if (first === agenda.steps[0]) checkControlPlane(stack, plan, first.jobs);
}

export function checkSeats({ steps }: Agenda, { obstacles }: Seats): void {
  const replaced = steps.flatMap(({ jobs }) => jobs).filter(({ replace }) => replace.length > 0);
  refuse(
    'these machines could not be rebuilt on their nodes: move each with "openstack-pools repin MACHINE", or put its node right and run "openstack-pools pull". Then run "cdktf synth"',
    replaced.flatMap(({ machine: { name } }) =>
      obstacles.has(name) ? `${name}: ${obstacles.get(name)}` : [],
    ),
  );
}

export function checkControlPlane({ machines }: Stack, plan: Plan, jobs: readonly Job[]): void {
  for (const { machine } of jobs.filter((job) => isControlPlane(job.machine) && job.replace.length > 0)) {
    const down = machines.filter(
      (other) => other !== machine && poolOf(other) === poolOf(machine) && plan.whyDown(other.address),
    );
    refuse(
      `${machine.name} is not replaced while another control-plane machine is down: bring that one back. If it is the only one down, "--machine" with its name replaces it`,
      down.map(({ name, address }) => `${name} is ${plan.whyDown(address)}`),
    );
  }
}

export function checkChanges(plan: Plan, jobs: readonly Job[], groups: readonly Change[]): void {
  refuse(
    'the plan would also destroy or rebuild what is not being rolled: undo that edit, or apply it with "cdktf deploy" first',
    otherChanges(plan, jobs, groups)
      .filter((change) => isDestructive(change) && !isDerivedFlavor(change, plan))
      .map(describeChange),
  );
}

/** The changes that belong neither to these machines nor to these groups. */
export function otherChanges(plan: Plan, jobs: readonly Job[], groups: readonly Change[]): Change[] {
  const isOwn = (change: Change): boolean =>
    groups.some(({ address }) => address === change.address) ||
    jobs.some((job) => belongsTo(job, change, plan));
  return plan.changes.filter((change) => !isOwn(change));
}

export function describeChange({ address, actions }: Change): string {
  return `${actions.length === 2 ? 'replace' : actions[0]} ${address}`;
}

function belongsTo(
  { machine, replace }: Job,
  { address, type, actions, before }: Change,
  plan: Plan,
): boolean {
  if (!actions.includes('create')) return false;
  if (replace.includes(address) || machine.dataVolumes?.some(({ attachment }) => attachment === address))
    return true;
  if (type === 'openstack_compute_volume_attach_v2')
    return replace.length > 0 && before?.instance_id === plan.live(machine.address)?.id;
  // A member holds the port's address, which Terraform does not know while the port is being made.
  return type === 'openstack_lb_member_v2' && before?.name === machine.name;
}

// To the provider, a rebuild and a resize are updates. A server that appears unasked has passed no guard.
function isDestructive({ type, actions, before, after }: Change): boolean {
  if (actions.includes('delete')) return true;
  if (type !== SERVER || actions[0] === 'forget') return false;
  return !before || REBUILDS.some((key) => before[key] !== after?.[key]);
}

/** A live server does not notice that its flavor is replaced. */
function isDerivedFlavor({ type, actions, before }: Change, plan: Plan): boolean {
  if (!actions.includes('create')) return false;
  if (type === 'openstack_compute_flavor_v2') return before?.description === DERIVED_FLAVOR;
  return (
    type === 'openstack_compute_flavor_access_v2' &&
    plan.changes.some(
      (flavor) => flavor.before?.description === DERIVED_FLAVOR && flavor.before.id === before?.flavor_id,
    )
  );
}

function strandedVolumes({ machine, reasons }: Job, plan: Plan): string[] {
  const here = plan.live(machine.address)?.availability_zone;
  const there = zoneOf(machine);
  const stays = here && !reasons.includes('zone') && (there ?? here) === here;
  if (stays) return [];
  return (machine.dataVolumes ?? []).flatMap(({ address, name, zone: wanted }) => {
    const zone = plan.live(address)?.availability_zone;
    if (zone === undefined || zone === there) return [];
    // Cinder's zones need not be Nova's: a volume that is where the code wants it may serve any zone.
    const isLeft = zone === here || (wanted ?? zone) !== zone;
    return isLeft ? `${machine.name} would go to ${there ?? 'any zone'}, and ${name} is in ${zone}` : [];
  });
}
