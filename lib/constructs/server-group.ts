import { TerraformProvider } from 'cdktf';
import { Construct } from 'constructs';
import { DISABLED } from '../model/policies';
import { requireName } from './checks';
import { Fleet } from './fleet/fleet';
import { Group, groupRules } from './group';
import { ServerGroupPolicy } from './server-group-policy';
import { requireShapes, PROVIDER } from './shapes';

/** Props of a server group that pools share. */
export interface ServerGroupProps {
  /** Its name in Nova and in Terraform. */
  readonly name: string;
  /**
   * How its members are placed.
   *
   * @default - the variable `<name>_group_policy`, which defaults to `soft-anti-affinity`
   */
  readonly policy?: ServerGroupPolicy;
  /**
   * How many members may share a host under `anti-affinity`.
   *
   * @default 1
   */
  readonly maxServerPerHost?: number;
  /**
   * The provider that creates it, which must belong to the servers' project.
   *
   * @default - the stack's default OpenStack provider
   */
  readonly provider?: TerraformProvider;
}

/** One server group for several pools. Hand it to `Placement.spread({ group })`. */
export class ServerGroup extends Construct {
  /** @internal Absent when the policy is fixed to `disabled`. */
  readonly _group?: Group;

  constructor(scope: Construct, id: string, props: ServerGroupProps) {
    super(scope, id);
    const { name, provider } = props;
    requireName(this, 'name', name);
    requireShapes(this, props, { provider: PROVIDER });
    Fleet.of(this);
    const rules = groupRules(this, name, props.policy, props.maxServerPerHost);
    if (rules.variable || rules.policy !== DISABLED) {
      this._group = new Group(this, { ...rules, name, terraformName: name, provider });
    }
  }

  /** The group's id. It is empty while the policy is `disabled`. */
  get groupId(): string {
    return this._group?.token('id') ?? '';
  }
}
