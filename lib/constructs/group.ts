// One Nova server group in Terraform: its policy variable, its resource and the guard on its policy.
import { TerraformProvider, TerraformStack, TerraformVariable } from 'cdktf';
import { Construct } from 'constructs';
import { snakeName } from '../model/names';
import { POLICY_HEADING } from '../model/outdated';
import { PlacedGroup } from '../model/placement';
import { DISABLED, HARD_AFFINITY, HARD_ANTI_AFFINITY, POLICIES } from '../model/policies';
import { claim, named } from '../terraform/addresses';
import { Locals } from '../terraform/blocks';
import { ComputeServergroupV2 } from '../terraform/generated';
import { Condition, refuseChanges, setPreconditions } from '../terraform/lifecycle';
import { expression, quoted, text } from '../terraform/text';
import { refuse, requireWhole, shown } from './checks';
import { ServerGroupPolicy } from './server-group-policy';

export interface GroupRules {
  /** The fixed policy, or the default of the variable. */
  readonly policy: string;
  readonly variable?: string;
  readonly maxServerPerHost?: number;
}

export interface GroupProps extends GroupRules {
  readonly name: string;
  readonly terraformName: string;
  readonly provider?: TerraformProvider;
  readonly replaceOnChange?: boolean;
}

/** Checks a policy and declares its variable, if it has one. */
export function groupRules(
  scope: Construct,
  owner: string,
  policy = ServerGroupPolicy.variable(),
  maxServerPerHost?: number,
): GroupRules {
  if (!POLICIES.includes(policy._value)) {
    refuse(
      scope,
      `policy must be a ServerGroupPolicy, such as ServerGroupPolicy.ANTI_AFFINITY, got ${shown(policy)}`,
    );
  }
  if (maxServerPerHost !== undefined) {
    requireWhole(scope, 'maxServerPerHost', maxServerPerHost, 1);
    if (!policy._variable && policy._value !== HARD_ANTI_AFFINITY) {
      refuse(
        scope,
        `maxServerPerHost ${maxServerPerHost} works only with anti-affinity, not ${policy._value}: drop one`,
      );
    }
  }
  const variable = policy._variable && (policy._variable.name ?? snakeName(owner, 'group_policy'));
  if (variable !== undefined) declareVariable(scope, variable, policy._value);
  return { policy: policy._value, variable, maxServerPerHost };
}

const declared = new WeakMap<TerraformStack, Map<string, string>>();

function declareVariable(scope: Construct, name: string, defaultPolicy: string): void {
  if (!/^[A-Za-z_][\w-]*$/.test(name)) {
    refuse(scope, `the policy variable ${shown(name)} is no Terraform name: use letters, digits and "_"`);
  }
  const stack = TerraformStack.of(scope);
  const defaults = declared.get(stack) ?? new Map<string, string>();
  const earlier = defaults.get(name);
  if (earlier === defaultPolicy) return;
  if (earlier)
    refuse(
      scope,
      `the variable ${name} defaults to ${earlier} elsewhere and ${defaultPolicy} here: choose one`,
    );
  declared.set(stack, defaults.set(name, defaultPolicy));

  const variable = new TerraformVariable(scope, 'Policy', {
    type: 'string',
    default: defaultPolicy,
    nullable: false,
    description: `Server group policy: ${POLICIES.join(', ')}.`,
    validation: [
      {
        condition: expression(`contains(${JSON.stringify(POLICIES)}, var.${name})`),
        errorMessage: `The policy must be one of: ${POLICIES.join(', ')}.`,
      },
    ],
  });
  variable.overrideLogicalId(name);
  claim(variable, `var.${name}`);
}

export class Group extends Construct {
  readonly resource: ComputeServergroupV2;
  readonly placed: PlacedGroup;
  /** Code for its id, which is empty while the variable disables it. */
  readonly idCode: string;
  private readonly address: string;
  private readonly locals = new Locals(this);
  private readonly tokens = new Map<string, string>();
  private zone?: string;

  constructor(
    scope: Construct,
    readonly props: GroupProps,
  ) {
    super(scope, `Group-${props.terraformName}`);
    const { name, variable, maxServerPerHost } = props;
    const policyCode = variable ? `var.${variable}` : quoted(props.policy);
    this.resource = new ComputeServergroupV2(this, 'Resource', {
      provider: props.provider,
      name: text(name),
      policies: [variable ? expression(policyCode) : props.policy],
      rules: maxServerPerHost && !variable ? { maxServerPerHost } : undefined,
    });
    this.address = named(this.resource, props.terraformName);
    if (variable) this.resource.addOverride('count', expression(`${policyCode} == "${DISABLED}" ? 0 : 1`));
    if (variable && maxServerPerHost) {
      // The provider sends rules only with this policy, and would plan a replacement for ever under another.
      this.resource.addOverride('dynamic.rules', {
        for_each: expression(`${policyCode} == "${HARD_ANTI_AFFINITY}" ? [1] : []`),
        content: { max_server_per_host: maxServerPerHost },
      });
    }
    this.idCode = this.attributeCode('id');
    const address = variable ? `${this.address}[0]` : this.address;
    this.placed = { name, address, policy: props.policy, variable, maxServerPerHost };
    if (props.replaceOnChange) this.resource.lifecycle = { ignoreChanges: ['name'] };
    else
      refuseChanges(this.resource, ['name', 'policies', 'rules'], this.unchangedPolicy(policyCode, address));
  }

  /** A token for its id or name, for users and other stacks. */
  token(attribute: 'id' | 'name'): string {
    const name = `${this.props.terraformName}_group_${attribute}`;
    const token = this.tokens.get(name) ?? this.locals.token(name, this.attributeCode(attribute));
    this.tokens.set(name, token);
    return token;
  }

  /** Whether the code itself puts all members on one host. */
  get needsOneHost(): boolean {
    return !this.props.variable && this.props.policy === HARD_AFFINITY;
  }

  /** Refuses a member in another zone than the earlier ones. */
  keepInOneZone(pool: Construct, zone: string): void {
    this.zone ??= zone;
    if (zone === this.zone) return;
    refuse(
      pool,
      `affinity puts all of server group ${this.props.name} on one host, but it has members in the zones ` +
        `${this.zone} and ${zone}: name one zone, or use another policy`,
    );
  }

  /** Stops a plan in which the variable asks for anti-affinity, when there is a reason why that cannot work. */
  refuseAntiAffinity(reason: string | undefined): void {
    const condition = expression(`var.${this.props.variable} != "${HARD_ANTI_AFFINITY}"`);
    setPreconditions(this.resource, reason ? [{ condition, errorMessage: text(reason) }] : []);
  }

  private attributeCode(attribute: string): string {
    return this.props.variable ? `join("", ${this.address}[*].${attribute})` : `${this.address}.${attribute}`;
  }

  // Left alone, Terraform would swap the group for an empty one, and the live members would be in none.
  private unchangedPolicy(policyCode: string, address: string): Condition {
    const perHost = this.props.maxServerPerHost ?? 1;
    const livePerHost = 'max(1, try(self.rules[0].max_server_per_host, 1))';
    const describe = (policy: string, limit: string | number): string =>
      `format("%s%s", ${policy}, ${policy} == "${HARD_ANTI_AFFINITY}" ? format(" (%d per host)", ${limit}) : "")`;
    const [live, wanted] = [describe('self.policies[0]', livePerHost), describe(policyCode, perHost)];
    return {
      condition: expression(`${live} == ${wanted}`),
      errorMessage:
        `${POLICY_HEADING} ${address} has ${expression(live)} and the code asks for ${expression(wanted)}. ` +
        'Nova cannot change a group or move a server into one, so applying this takes a new group and new ' +
        `servers. Run "openstack-pools roll", or plan with -replace='${address}' and then replace each ` +
        'member. To keep the machines as they are, put the old policy back.',
    };
  }
}
