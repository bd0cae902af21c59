import { ref, TerraformStack, Token } from 'cdktf';
import { Construct } from 'constructs';
import { refuse } from '../checks';
import { MachinePool } from '../machine-pool';
import { Placement } from '../placement';
import { CloudOptions } from '../pool/options';
import { ServerGroupPolicy } from '../server-group-policy';
import { requireShapes, TEXT, TEXTS } from '../shapes';
import { SecurityGroup } from './security-group';

/** The host through which installers reach the machines. */
export interface IBastion {
  /** Its address or host name. */
  readonly address: string;
  /** The user to log in as, where that is not the machines'. */
  readonly user?: string;
}

/** Props of a bastion. */
export interface BastionProps extends CloudOptions {
  /** Its server is named `<name>-0`. */
  readonly name: string;
  /** The flavor's name or id. */
  readonly flavor: string;
  /** The name of a Nova key pair. */
  readonly keyPair: string;
  /** The addresses or CIDRs that may connect to port 22. */
  readonly sources: string[];
  /**
   * Further security groups. Name the cluster's, so that the bastion is let in as a member.
   *
   * @default - none
   */
  readonly securityGroups?: string[];
  /**
   * The user to log in as.
   *
   * @default - the same as on the machines
   */
  readonly user?: string;
  /**
   * User data as text.
   *
   * @default - none
   */
  readonly userData?: string;
}

/** One server with a floating IP and SSH open to the given sources. */
export class Bastion extends Construct implements IBastion {
  /** A bastion that you have already. */
  static fromAddress(address: string, user?: string): IBastion {
    return { address, user };
  }

  readonly address: string;
  readonly user?: string;
  /** The pool that holds its one machine. */
  readonly pool: MachinePool;
  /** The group that opens port 22. */
  readonly securityGroup: SecurityGroup;

  constructor(scope: Construct, id: string, props: BastionProps) {
    super(scope, id);
    requireShapes(this, props, { sources: TEXTS, securityGroups: TEXTS, user: TEXT });
    const { sources, user, ...poolProps } = props;
    if (!sources?.length) refuse(this, 'sources is empty: name who may log in, with 0.0.0.0/0 for anyone');
    this.securityGroup = new SecurityGroup(this, 'SecurityGroup', {
      name: props.name,
      ingress: [{ port: 22, sources }],
      provider: props.provider,
    });
    this.pool = new MachinePool(this, 'Pool', {
      ...poolProps,
      replicas: 1,
      placement: Placement.spread({ policy: ServerGroupPolicy.DISABLED }),
      securityGroups: [this.securityGroup.groupId, ...(props.securityGroups ?? [])],
      floatingIps: true,
    });
    this.address = Token.asString(
      ref(`${this.pool.machines[0]._floatingIp}.address`, TerraformStack.of(this)),
    );
    this.user = user;
  }
}
