import { DISABLED, HARD_AFFINITY, HARD_ANTI_AFFINITY } from '../model/policies';

/** Options of a policy that a Terraform variable decides. */
export interface PolicyVariableOptions {
  /**
   * The variable's name. Pools that give the same name share the variable.
   *
   * @default - `<cluster>_<pool>_group_policy`, with `-` written as `_`
   */
  readonly name?: string;
  /**
   * The policy when the variable is not set.
   *
   * @default ServerGroupPolicy.SOFT_ANTI_AFFINITY
   */
  readonly defaultPolicy?: ServerGroupPolicy;
}

/**
 * How Nova places the members of a server group relative to each other.
 *
 * A live group cannot change its policy: the plan stops until `openstack-pools roll` has replaced it.
 */
export class ServerGroupPolicy {
  /** Never two members on one host. A server that cannot be placed fails. */
  static readonly ANTI_AFFINITY: ServerGroupPolicy = new ServerGroupPolicy(HARD_ANTI_AFFINITY);
  /** Separate hosts while there are any. It never fails for lack of hosts. */
  static readonly SOFT_ANTI_AFFINITY: ServerGroupPolicy = new ServerGroupPolicy('soft-anti-affinity');
  /** All members on one host. A server that does not fit there fails. */
  static readonly AFFINITY: ServerGroupPolicy = new ServerGroupPolicy(HARD_AFFINITY);
  /** One host while it has room. */
  static readonly SOFT_AFFINITY: ServerGroupPolicy = new ServerGroupPolicy('soft-affinity');
  /** No server group at all. */
  static readonly DISABLED: ServerGroupPolicy = new ServerGroupPolicy(DISABLED);

  /** Leaves the choice to a Terraform variable, which takes Nova's four policy names or `disabled`. */
  static variable(options: PolicyVariableOptions = {}): ServerGroupPolicy {
    return new ServerGroupPolicy(
      (options.defaultPolicy ?? ServerGroupPolicy.SOFT_ANTI_AFFINITY)._value,
      options,
    );
  }

  /** @internal Nova's name for the policy, or for the variable's default. */
  readonly _value: string;
  /** @internal */
  readonly _variable?: PolicyVariableOptions;

  private constructor(value: string, variable?: PolicyVariableOptions) {
    this._value = value;
    this._variable = variable;
  }
}
