// Everything of ours in one app. Problems that span pools are found here, once, when the app is synthesized.
import * as fs from 'node:fs';
import * as path from 'node:path';
import { Aspects, TerraformProvider, TerraformStack } from 'cdktf';
import { Construct, IConstruct } from 'constructs';
import { writeAtomically } from '../../formats/files';
import { renderPlacement } from '../../formats/placement';
import { Quotas } from '../../model/cloud';
import { refuse } from '../checks';
import type { MachinePool } from '../machine-pool';
import { clashProblems, pinProblems } from './clashes';
import { stackPlacement } from './placement-file';
import { planPools, Planning } from './planning';
import { Usage } from './quota-usage';
import { warnOfLargeGroups } from './requests';

const MAX_MACHINES = 50_000;

export class Fleet {
  private static readonly byApp = new WeakMap<IConstruct, Fleet>();

  static of(scope: Construct): Fleet {
    const fleet = Fleet.byApp.get(scope.node.root) ?? new Fleet();
    Fleet.byApp.set(scope.node.root, fleet);
    fleet.watch(TerraformStack.of(scope));
    fleet.outcome = undefined;
    return fleet;
  }

  private readonly stacks = new Set<TerraformStack>();
  private readonly pools: MachinePool[] = [];
  private readonly usage: Usage[] = [];
  private readonly checks: (() => string[])[] = [];
  private machines = 0;
  private outcome?: { readonly planning: Planning; readonly problems: string[] };

  requireRoom(scope: Construct, replicas: number): void {
    if (this.machines + replicas <= MAX_MACHINES) return;
    refuse(
      scope,
      `replicas ${replicas} would give the app ${this.machines + replicas} machines, and the limit is ` +
        `${MAX_MACHINES.toLocaleString('en')}: split the fleet into several apps`,
    );
  }

  add(pool: MachinePool): void {
    this.pools.push(pool);
    this.machines += pool._spec.machines.length;
  }

  /** Counts what a construct other than a pool takes from the project's quotas. */
  use(scope: Construct, provider: TerraformProvider | undefined, amounts: Quotas): void {
    this.usage.push({ stack: TerraformStack.of(scope), provider, amounts });
  }

  /** Adds a check that runs when every pool is there. It returns its problems. */
  check(find: () => string[]): void {
    this.checks.push(find);
  }

  private watch(stack: TerraformStack): void {
    if (this.stacks.has(stack)) return;
    this.stacks.add(stack);
    const hooks = new Construct(stack, 'cdktf-openstack-pools');
    // An aspect runs even where validation is skipped. Each stack reports all, as cdktf stops at the first that fails.
    Aspects.of(hooks).add({ visit: () => void this.settle() });
    hooks.node.addValidation({ validate: () => this.settle().problems });
    const { synthesizer } = stack;
    stack.synthesizer = {
      synthesize: (session) => {
        synthesizer.synthesize(session);
        this.writePlacement(
          stack,
          path.resolve(session.outdir, session.manifest.forStack(stack).workingDirectory),
        );
      },
    };
  }

  private settle(): NonNullable<Fleet['outcome']> {
    if (this.outcome) return this.outcome;
    for (const pool of this.pools) for (const machine of pool.machines) machine._protect();
    warnOfLargeGroups(this.pools);
    const clashes = [...[...this.stacks].flatMap(clashProblems), ...pinProblems(this.pools)];
    // With two claims on one name or pin, the planner's findings would only mislead.
    const planning = planPools(clashes.length ? [] : this.pools, this.usage);
    const problems = [...clashes, ...planning.problems, ...this.checks.flatMap((find) => find())];
    return (this.outcome = { planning, problems });
  }

  private writePlacement(stack: TerraformStack, folder: string): void {
    const file = path.join(folder, 'placement.json');
    const pools = this.pools.filter((pool) => TerraformStack.of(pool) === stack);
    if (pools.length)
      writeAtomically(file, renderPlacement(stackPlacement(pools, this.settle().planning, folder)));
    else fs.rmSync(file, { force: true });
  }
}
