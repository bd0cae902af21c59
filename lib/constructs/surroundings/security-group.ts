import { TerraformProvider } from 'cdktf';
import { Construct } from 'constructs';
import { canonical, contains, isAddress, isIpv6 } from '../../model/addresses';
import { isUuid } from '../../model/names';
import { named } from '../../terraform/addresses';
import {
  DataOpenstackNetworkingSecgroupV2,
  NetworkingSecgroupRuleV2,
  NetworkingSecgroupRuleV2Config,
  NetworkingSecgroupV2,
} from '../../terraform/generated';
import { expression, hasTokens, text } from '../../terraform/text';
import { refuse, refuseIf, requireCidr, requireName, requirePlain, requireWhole, shown } from '../checks';
import { Fleet } from '../fleet/fleet';
import { requireShapes, listOf, OBJECT, PROVIDER, TEXTS, kind } from '../shapes';

/** Traffic that may reach the members of a security group. */
export interface IngressRule {
  /**
   * The port, or the first of a range.
   *
   * @default - must be given for TCP and UDP
   */
  readonly port?: number;
  /**
   * The last port of the range.
   *
   * @default - only `port`
   */
  readonly lastPort?: number;
  /**
   * `tcp`, `udp`, `sctp` or `icmp`.
   *
   * @default 'tcp'
   */
  readonly protocol?: string;
  /**
   * The addresses or CIDRs that it may come from.
   *
   * @default - `sourceGroup` must be given
   */
  readonly sources?: string[];
  /**
   * A group whose members it may come from.
   *
   * @default - `sources` must be given
   */
  readonly sourceGroup?: SecurityGroup;
}

/** Props of a security group. */
export interface SecurityGroupProps {
  /** Its name in Neutron and in Terraform. */
  readonly name: string;
  /**
   * What may come in from outside the group.
   *
   * @default - nothing
   */
  readonly ingress?: IngressRule[];
  /**
   * The provider that creates it.
   *
   * @default - the stack's default OpenStack provider
   */
  readonly provider?: TerraformProvider;
}

const PROTOCOLS = ['tcp', 'udp', 'sctp', 'icmp'];
const byId = new Map<string, SecurityGroup>();

/** Members reach each other and the outside. Nothing else gets in until a rule names a port and a source. */
export class SecurityGroup extends Construct {
  /** @internal The group that a `groupId` came from. */
  static _ofId(id: string): SecurityGroup | undefined {
    return byId.get(id);
  }

  /** Its name. */
  readonly name: string;
  /** Its id, for `securityGroups` of a cluster or pool. */
  readonly groupId: string;
  /** The group, for references and overrides. */
  readonly resource: NetworkingSecgroupV2;

  private readonly rules: NetworkingSecgroupRuleV2[] = [];

  constructor(scope: Construct, id: string, props: SecurityGroupProps) {
    super(scope, id);
    const { name, provider } = props;
    requireName(this, 'name', name);
    requireShapes(this, props, { ingress: listOf(OBJECT), provider: PROVIDER });
    this.name = name;
    this.resource = new NetworkingSecgroupV2(this, 'Resource', { provider, name });
    named(this.resource, name);
    this.groupId = this.resource.id;
    byId.set(this.groupId, this);
    // Neutron adds an egress rule for each IP version.
    Fleet.of(this).use(this, provider, { securityGroups: 1, securityGroupRules: 2 });
    for (const ethertype of ['IPv4', 'IPv6'])
      this.addRule(`members_${ethertype}`, { ethertype, remoteGroupId: this.groupId });
    for (const rule of props.ingress ?? []) this.allow(rule);
  }

  /** Lets more traffic in. Allowing the same twice is harmless. */
  allow(rule: IngressRule): void {
    requireShapes(this, rule, {
      sources: TEXTS,
      sourceGroup: kind('a SecurityGroup', (value) => value instanceof SecurityGroup),
    });
    const { port, lastPort = port, protocol = 'tcp', sources = [], sourceGroup } = rule;
    requirePlain(this, 'every part of an ingress rule', [protocol, sources]);
    refuseIf(
      this,
      'protocol',
      protocol,
      PROTOCOLS.includes(protocol) ? undefined : `is unknown: use ${PROTOCOLS.join(', ')}`,
    );
    if (protocol !== 'icmp') {
      requireWhole(this, 'port', port!, 1, 65535);
      requireWhole(this, 'lastPort', lastPort!, port!, 65535);
    } else if (lastPort !== undefined) refuse(this, `ICMP has no ports, got ${lastPort}: drop port`);
    if (sources.length === 0 && !sourceGroup) {
      refuse(
        this,
        `the rule for port ${shown(port)} has no source: give sources or sourceGroup, and 0.0.0.0/0 for anyone`,
      );
    }

    const what = port ? `${protocol}_${port}-${lastPort}` : protocol;
    const traffic = (ipv6: boolean): Partial<NetworkingSecgroupRuleV2Config> => ({
      ethertype: ipv6 ? 'IPv6' : 'IPv4',
      protocol: ipv6 && protocol === 'icmp' ? 'ipv6-icmp' : protocol,
      portRangeMin: port,
      portRangeMax: lastPort,
    });
    for (const cidr of sources.map((source) => sourceCidr(this, source))) {
      this.addRule(`${what}_${cidr.replace(/[.:]/g, '-').replace('/', '_')}`, {
        ...traffic(isIpv6(cidr)),
        remoteIpPrefix: cidr,
      });
    }
    for (const ipv6 of sourceGroup ? [false, true] : []) {
      const name = `${what}_${sourceGroup!.name}_${ipv6 ? 'IPv6' : 'IPv4'}`;
      this.addRule(name, { ...traffic(ipv6), remoteGroupId: sourceGroup!.groupId });
    }
  }

  /** @internal Whether a TCP port is open to the whole of a subnet. */
  _admits(port: number, cidr: string): boolean {
    return this.rules.some(
      ({
        protocolInput,
        portRangeMinInput: first = 0,
        portRangeMaxInput: last = 0,
        remoteIpPrefixInput: source,
      }) =>
        protocolInput === 'tcp' &&
        first <= port &&
        port <= last &&
        source !== undefined &&
        contains(source, cidr),
    );
  }

  private addRule(name: string, config: Partial<NetworkingSecgroupRuleV2Config>): void {
    if (this.node.tryFindChild(name)) return;
    const rule = new NetworkingSecgroupRuleV2(this, name, {
      provider: this.resource.provider,
      securityGroupId: this.groupId,
      direction: 'ingress',
      ethertype: 'IPv4',
      ...config,
    });
    named(rule, `${this.name}_${name}`);
    this.rules.push(rule);
    Fleet.of(this).use(this, this.resource.provider, { securityGroupRules: 1 });
  }
}

/** An address or CIDR as the CIDR that Neutron and Octavia report. */
export function sourceCidr(scope: Construct, source: string): string {
  const cidr = isAddress(source) ? `${source}/${isIpv6(source) ? 128 : 32}` : source;
  requireCidr(scope, 'the source', cidr);
  return canonical(cidr);
}

/** The id of a group that is given by name or id, ready for cdk.tf.json. */
export function securityGroupIdOf(
  scope: Construct,
  name: string,
  group: string,
  provider?: TerraformProvider,
): string {
  if (hasTokens(group) || isUuid(group)) return text(group);
  const source = new DataOpenstackNetworkingSecgroupV2(scope, `SecurityGroup-${name}`, {
    provider,
    name: text(group),
  });
  return expression(`${named(source, name)}.id`);
}
