// Which server group each machine of a pool joins, and which member it waits for.
import { TerraformStack } from 'cdktf';
import { Construct } from 'constructs';
import { slotInZone } from '../../model/failure-domains';
import { slug } from '../../model/names';
import { UNKNOWN_GROUP } from '../../model/placement';
import { DISABLED, HARD_AFFINITY, HARD_ANTI_AFFINITY } from '../../model/policies';
import { zoneOf } from '../../planner/zones';
import { Locals } from '../../terraform/blocks';
import { expression, known, text } from '../../terraform/text';
import { Group, GroupRules, groupRules } from '../group';
import { PoolSpec } from './spec';

/** A group as one stack sees it. */
export interface GroupUse {
  /** Absent for a group that exists already. */
  readonly group?: Group;
  /** Its name in placement.json. */
  readonly name: string;
  /** Its id, ready for cdk.tf.json, and as code. */
  readonly id: string;
  readonly idCode: string;
  /** The last server of each line of members that are created one after another. */
  readonly lineEnds: Map<number, string>;
}

// Terraform's state lists every ancestor of a resource, so a line costs the square of its length.
const DEFAULT_LINE_LENGTH = 25;

const lineEndsByStack = new WeakMap<TerraformStack, Map<Group | string, Map<number, string>>>();

export class PoolGroups {
  private readonly own = new Map<string, GroupUse>();
  private readonly outer?: GroupUse;
  private readonly rules?: GroupRules;

  constructor(
    private readonly scope: Construct,
    private readonly pool: PoolSpec,
    locals: Locals,
  ) {
    const { spread, prefix, props } = pool;
    const existingId = props.schedulerHints?.group;
    const shared = spread?.group?._group;
    if (shared?.resource.cdktfStack === locals.cdktfStack) this.outer = this.use(shared);
    else if (shared || existingId) {
      const id = shared?.token('id') ?? existingId!;
      const idCode = locals.set(`${prefix}_outer_group_id`, text(id));
      const name = shared?.props.name ?? known(id) ?? prefix + UNKNOWN_GROUP;
      this.outer = { group: shared, name, id: text(id), idCode, lineEnds: this.lineEnds(shared ?? id) };
    } else if (spread && !spread.group) {
      const rules = groupRules(scope, prefix, spread.policy, spread.maxServerPerHost);
      if (rules.variable || rules.policy !== DISABLED) this.rules = rules;
    }
  }

  /** The group of an ordinal. A pool's own group is created when it is first asked for. */
  of(ordinal: number): GroupUse | undefined {
    if (!this.rules) return this.outer;
    const { prefix, domains, spread, props } = this.pool;
    const zone = props.controlPlane ? undefined : domains[ordinal % domains.length].zone;
    const part = spread?.groupSize ? Math.floor(this.slot(ordinal) / spread.groupSize) : 0;
    // The first part has no number, so that setting groupSize keeps the group that exists.
    const suffixes = [...(zone === undefined ? [] : [zone]), ...(part ? [`part${part + 1}`] : [])];
    const terraformName = [prefix, ...suffixes.map(slug)].join('_');
    if (!this.own.has(terraformName)) {
      const name = [prefix, ...suffixes].join('-');
      const { provider, replaceOnChange } = props;
      this.own.set(
        terraformName,
        this.use(new Group(this.scope, { ...this.rules, name, terraformName, provider, replaceOnChange })),
      );
    }
    return this.own.get(terraformName);
  }

  /**
   * Puts a server at the end of its line, and returns the member that it has to wait for.
   *
   * Nova weighs a server only against members that already have a host, so those that start together pile up.
   */
  enqueue(ordinal: number, address: string): string | undefined {
    const use = this.of(ordinal);
    if (!use) return undefined;
    const line = this.line(use, ordinal);
    const previous = use.lineEnds.get(line);
    use.lineEnds.set(line, address);
    return previous;
  }

  /** Refuses hard affinity across zones, as a host is in only one. */
  checkZones(): void {
    const { props, domains, machines } = this.pool;
    const members = props.managedExternally
      ? domains.map((domain, ordinal) => ({ domain, ordinal }))
      : machines;
    for (const { ordinal, domain } of members) {
      const group = this.of(ordinal)?.group;
      // All groups of a pool have the same policy.
      if (!group?.needsOneHost) return;
      const zone = zoneOf(domain);
      if (zone) group.keepInOneZone(this.scope, zone);
    }
  }

  private line({ group }: GroupUse, ordinal: number): number {
    const { parallelism, groupSize } = this.pool.spread ?? {};
    const slot = groupSize ? this.slot(ordinal) % groupSize : this.slot(ordinal);
    if (parallelism) return slot % parallelism;
    const isHard =
      group && !group.props.variable && [HARD_ANTI_AFFINITY, HARD_AFFINITY].includes(group.props.policy);
    return isHard ? 0 : Math.floor(slot / DEFAULT_LINE_LENGTH);
  }

  private slot(ordinal: number): number {
    return this.outer || this.pool.props.controlPlane ? ordinal : slotInZone(this.pool.domains, ordinal);
  }

  private use(group: Group): GroupUse {
    return {
      group,
      name: group.props.name,
      id: expression(group.idCode),
      idCode: group.idCode,
      lineEnds: this.lineEnds(group),
    };
  }

  private lineEnds(group: Group | string): Map<number, string> {
    const stack = TerraformStack.of(this.scope);
    const byGroup = lineEndsByStack.get(stack) ?? new Map<Group | string, Map<number, string>>();
    const ends = byGroup.get(group) ?? new Map<number, string>();
    lineEndsByStack.set(stack, byGroup.set(group, ends));
    return ends;
  }
}
