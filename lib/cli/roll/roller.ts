// Takes the first step of the agenda, looks at the cloud again, and so on. A resumed roll is no different.
import { setTimeout as sleep } from 'node:timers/promises';
import { Context } from '../context';
import { Refusal } from '../errors';
import { Machine, Stack } from '../synthesis';
import { Agenda, agendaOf, isControlPlane, isOutsideGroup, isRenewed, Job, Pace } from './agenda';
import { checkAgenda, checkChanges, checkControlPlane, checkSeats } from './guards';
import { runHook } from './hooks';
import { Journal, openJournal, saveJournal } from './journal';
import { askToGoOn, consentsOf, Listing, listingOf, printListing } from './listing';
import { Lookups } from './lookups';
import { groupsWithChangedPolicy, Plan } from './plan';
import { dropForbiddenAddresses, importUnrecorded, isBuildFailure, lostPorts, startOf } from './recovery';
import { Seats, seatsOf } from './seats';
import { Terraform, TerraformError } from './terraform';

export interface RollSettings {
  readonly machine: readonly string[];
  readonly maxUnavailable: number;
  readonly before?: string;
  readonly after?: string;
  readonly retryMinutes?: number;
  readonly yes?: boolean;
  readonly dryRun?: boolean;
  readonly journal: string;
  readonly signal: AbortSignal;
}

export interface Outcome {
  /** The order as it was first shown. */
  readonly listing?: Listing;
  readonly replaced: string[];
  readonly remaining: string[];
  /** The control-plane machines that the user has to join, for want of `--after`. */
  readonly toJoin: string[];
}

const CLEANING_MINUTES = 120;
const RETRY_SECONDS = { first: 5, most: 120 };

export class Roller {
  private readonly journal: Journal;
  private readonly seats: Seats;
  private readonly pace: Pace;
  private readonly lookups: Lookups;
  private readonly consents = new Set<string>();
  private readonly replaced: string[] = [];
  private listing?: Listing;
  private changedGroups: string[] = [];
  private failures?: { readonly since: number; count: number };

  constructor(
    private readonly context: Context,
    private readonly stack: Stack,
    private readonly terraform: Terraform,
    private readonly settings: RollSettings,
  ) {
    this.seats = seatsOf(stack.machines);
    this.pace = { maxUnavailable: settings.maxUnavailable, racks: this.seats.racks };
    this.lookups = new Lookups(stack, terraform);
    this.journal = openJournal(settings.journal, settings.machine);
    for (const [name, { paused }] of Object.entries(this.journal.started)) {
      // Without --after, running again is the user's word that the machine has joined.
      const isSettled =
        (paused && !settings.after) || !stack.machines.some((machine) => machine.name === name);
      if (isSettled) delete this.journal.started[name];
    }
  }

  async run(): Promise<Outcome> {
    let plan = await this.survey();
    for (;;) {
      const agenda = this.agenda(plan);
      checkAgenda(this.stack, plan, agenda, this.journal);
      checkSeats(agenda, this.seats);
      const [step] = agenda.steps;
      if (!step) return this.conclude(plan, []);
      await this.agree(agenda, plan);
      if (this.settings.dryRun) return this.outcome(agenda, []);

      if (step.kind === 'apply') plan = await this.apply(step.jobs, agenda, plan);
      else {
        const toJoin = await this.finish(step.jobs, plan);
        if (toJoin.length > 0) return this.conclude(plan, toJoin);
      }
    }
  }

  private agenda(plan: Plan): Agenda {
    return agendaOf(this.stack, plan, this.journal, this.pace);
  }

  /** A plan that replaces nothing but the groups whose policy has changed, without which no plan succeeds. */
  private async survey(groups: string[] = []): Promise<Plan> {
    try {
      this.changedGroups = groups;
      return await this.terraform.plan(groups);
    } catch (error) {
      const changed = error instanceof TerraformError ? groupsWithChangedPolicy(error.errors) : [];
      if (changed.every((address) => groups.includes(address))) throw error;
      return this.survey([...new Set([...groups, ...changed])]);
    }
  }

  /** Asks at the start, and again if more turns out to be due than was shown. */
  private async agree(agenda: Agenda, plan: Plan): Promise<void> {
    const { terminal } = this.context;
    const consents = consentsOf(agenda);
    if (this.listing && consents.every((address) => this.consents.has(address))) return;
    const listing = listingOf(agenda, plan);
    this.listing ??= listing;
    printListing(terminal, listing);
    for (const pool of this.journal.named.length > 0 ? [] : agenda.unknownPools)
      terminal.warn(`more of ${pool} may be outdated: Terraform can tell only after the first apply`);
    if (!this.settings.yes && !this.settings.dryRun) await askToGoOn();
    for (const address of consents) this.consents.add(address);
  }

  /** Returns a new survey. */
  private async apply(jobs: readonly Job[], agenda: Agenda, survey: Plan): Promise<Plan> {
    const { before } = this.settings;
    for (const job of jobs.filter(({ machine }) => machine.name in this.journal.started))
      if (await importUnrecorded(this.terraform, job, survey, () => this.survey())) return this.survey();

    let plan = await this.checkedPlan(jobs, agenda, survey);
    const fresh = jobs.filter(
      ({ machine, replace }) => replace.length > 0 && !isRenewed(machine, plan, this.journal),
    );
    if (before && fresh.length > 0) {
      for (const { machine } of fresh) await this.hook('--before', before, machine, plan);
      // Draining can take long enough for another machine to fail.
      plan = await this.checkedPlan(jobs, agenda, plan);
    }
    for (const job of jobs) {
      const { name } = job.machine;
      const earlier = { ...this.journal.started[name], paused: undefined };
      this.journal.started[name] = fresh.includes(job) ? startOf(job, plan) : earlier;
    }
    this.journal.groups = [
      ...new Set([...this.journal.groups, ...agenda.groups.map(({ address }) => address)]),
    ];
    this.save();

    const names = jobs.map(({ machine }) => machine.name).join(', ');
    this.context.terminal.note(names ? `Replacing ${names}` : 'Changing server groups');
    try {
      await this.terraform.apply();
    } catch (error) {
      if (!(error instanceof TerraformError)) throw error;
      return this.recover(error, jobs, plan);
    }
    this.failures = undefined;
    return this.checkProgress(jobs, await this.survey());
  }

  private async checkedPlan(jobs: readonly Job[], { groups }: Agenda, known: Plan): Promise<Plan> {
    const present = jobs.flatMap(({ replace }) => replace).filter((address) => known.live(address));
    const plan = await this.terraform.plan(
      [...this.changedGroups, ...present],
      lostPorts(jobs, known, this.journal),
    );
    checkControlPlane(this.stack, plan, jobs);
    checkChanges(plan, jobs, groups);
    await this.lookups.check(plan, this.changedGroups);
    return plan;
  }

  /** Another try would only do the same again, for ever. */
  private checkProgress(jobs: readonly Job[], survey: Plan): Plan {
    const { steps, groups } = this.agenda(survey);
    const due = steps.flatMap((step) => (step.kind === 'apply' ? step.jobs : []));
    const stuck = [
      ...groups.map(({ address }) => `${address} has changes again`),
      ...due
        .filter(({ machine }) => jobs.some((job) => job.machine === machine))
        .map(({ machine, reasons }) => `${machine.name} is ${reasons[0]}`),
    ];
    if (stuck.length === 0) return survey;
    throw new Refusal(
      'the apply succeeded, but did not last: look at "cdktf diff", and run the same command again',
      stuck,
    );
  }

  /** Returns a new survey if the failure is worth another try. */
  private async recover(error: TerraformError, jobs: readonly Job[], applied: Plan): Promise<Plan> {
    const { terminal } = this.context;
    const moving = dropForbiddenAddresses(error, this.journal);
    for (const port of moving)
      terminal.warn(`the address of ${port} changes, as this project may not choose one there`);
    if (moving.length > 0) return this.survey();
    if (!isBuildFailure(error, jobs)) {
      const survey = await this.survey().catch(() => Promise.reject(error));
      if (!Object.keys(lostPorts(jobs, survey, this.journal)).some((port) => applied.live(port))) throw error;
      terminal.note('Nova deleted a port that it had made itself. Making it again with the same address');
      return survey;
    }
    const isBaremetal = jobs.some(({ machine }) => machine.placedPool?.request.placement.kind !== 'spread');
    const minutes = this.settings.retryMinutes ?? (isBaremetal ? CLEANING_MINUTES : 0);
    const failures = (this.failures ??= { since: Date.now(), count: 0 });
    if (Date.now() - failures.since >= minutes * 60_000) {
      terminal.note('Nova could not build a server. "openstack-pools verify" shows why.');
      throw error;
    }
    const seconds = Math.min(RETRY_SECONDS.first * 2 ** failures.count++, RETRY_SECONDS.most);
    terminal.note(
      `Nova could not build a server, as when its node is still being cleaned. Trying again in ${seconds} s`,
    );
    await sleep(seconds * 1000, undefined, { signal: this.settings.signal });
    return this.survey();
  }

  /** Returns the control-plane machines that nothing has checked. */
  private async finish(jobs: readonly Job[], plan: Plan): Promise<string[]> {
    const { after } = this.settings;
    const toJoin: string[] = [];
    for (const { machine } of jobs) {
      const { name } = machine;
      const [started, isNew] = [this.journal.started[name], isRenewed(machine, plan, this.journal)];
      if (after) {
        // If this fails, a later run without --after must stop here again.
        this.journal.started[name] = { ...started, paused: undefined };
        this.save();
        await this.hook('--after', after, machine, plan);
      }
      if (isNew && !started.paused) {
        this.journal.done.push(name);
        this.replaced.push(name);
      }
      if (isNew && !after && isControlPlane(machine)) {
        this.journal.started[name] = { ...started, paused: true };
        toJoin.push(name);
      } else delete this.journal.started[name];
      this.save();
    }
    return toJoin;
  }

  private conclude(plan: Plan, toJoin: string[]): Outcome {
    const agenda = this.agenda(plan);
    const outcome = this.outcome(agenda, toJoin);
    for (const name of this.replaced.filter((replaced) => agenda.outdated.has(replaced)))
      this.context.terminal.warn(`${name} is outdated again (${agenda.outdated.get(name)!.join(', ')})`);
    // The next run must know of a blank machine, even the last: to check it, and not to replace it again.
    if (outcome.remaining.length + toJoin.length > 0 || this.settings.dryRun) return outcome;

    const isRegrouped = !this.stack.machines.some((machine) =>
      isOutsideGroup(machine, this.stack, plan, this.journal),
    );
    Object.assign(this.journal, { done: [], started: {}, groups: isRegrouped ? [] : this.journal.groups });
    this.save();
    return outcome;
  }

  private outcome({ steps }: Agenda, toJoin: string[]): Outcome {
    const names = steps.flatMap(({ jobs }) => jobs).map(({ machine }) => machine.name);
    const { listing, replaced } = this;
    return { listing, replaced, remaining: names.filter((name) => !toJoin.includes(name)), toJoin };
  }

  private hook(option: '--before' | '--after', command: string, machine: Machine, plan: Plan): Promise<void> {
    this.settings.signal.throwIfAborted();
    return runHook(this.context, option, command, machine, plan);
  }

  private save(): void {
    saveJournal(this.settings.journal, this.journal);
  }
}
