import { ref, TerraformOutput, Token } from 'cdktf';
import { Construct } from 'constructs';
import { snakeName } from '../model/names';
import { claim } from '../terraform/addresses';
import { Locals } from '../terraform/blocks';
import { mainAddressCode } from '../terraform/ports';
import { expression } from '../terraform/text';
import { requireWhole } from './checks';
import { Fleet } from './fleet/fleet';
import { Machine } from './machine';
import { checkNetworkUse } from './pool/check-network';
import { checkShapes } from './pool/check-shapes';
import { keepAttachments, moveFromFormerNames, protectFromDeletion } from './pool/guards';
import { checkHints } from './pool/hints';
import { MachinePoolProps } from './pool/options';
import { checkForOutdated } from './pool/outdated-check';
import { poolSpec, PoolSpec } from './pool/spec';
import { Template } from './pool/template';
import { LoadBalancer } from './surroundings/load-balancer';

/**
 * Machines that are alike: one server and one port for each, and the groups or flavors that place them.
 *
 * The output `<cluster>_<pool>_machines` gives their names, ids and addresses.
 */
export class MachinePool extends Construct {
  /** The pool's name, without the cluster's. */
  readonly name: string;
  /** The machines in the order of their ordinals. There are none when the pool is managed externally. */
  readonly machines: Machine[];

  /** @internal */
  readonly _spec: PoolSpec;
  /** @internal */
  readonly _template: Template;
  /** @internal The address of the check that names outdated machines. */
  readonly _check?: string;
  /** @internal Code for the lists of the pool's output. */
  readonly _lists: string;

  constructor(scope: Construct, id: string, props: MachinePoolProps) {
    super(scope, id);
    const fleet = Fleet.of(this);
    checkShapes(this, props);
    requireWhole(this, 'replicas', props.replicas, 0);
    fleet.requireRoom(this, props.replicas);
    const spec = poolSpec(this, props);
    checkHints(this, spec);
    checkNetworkUse(this, spec);

    const template = new Template(this, spec, new Locals(this));
    this.name = props.name;
    this._spec = spec;
    this._template = template;
    this.machines = [];
    // Each generated resource captures several stack traces, so the frames of a map() would cost time.
    for (const machine of props.managedExternally ? [] : spec.machines)
      this.machines.push(Machine._create(this, template, machine));
    // A controller may scale up a set that starts empty, so every failure domain needs its group.
    if (props.managedExternally) spec.domains.forEach((_, ordinal) => template.groups.of(ordinal));
    template.groups.checkZones();

    if (this.machines.length) this._check = checkForOutdated(this, template, this.machines);
    this._lists = this.addOutput();
    protectFromDeletion(this, spec, this.machines);
    moveFromFormerNames(this, spec);
    if (props.endpoint instanceof LoadBalancer) props.endpoint._serve(this, props);
    fleet.add(this);
  }

  /** Each machine's address on the primary network, IPv4 where it has one, as a Terraform list. */
  get addresses(): string[] {
    return Token.asList(ref(`local.${this._spec.prefix}_addresses`, this._template.locals.cdktfStack));
  }

  private addOutput(): string {
    const { prefix, props } = this._spec;
    const { locals } = this._template;
    const list = (code: (machine: Machine) => string): string => `[${this.machines.map(code).join(', ')}]`;
    const allAddresses = list(({ _ports }) => `${_ports[0].placed.address}.all_fixed_ips`);
    const addresses = locals.set(
      `${prefix}_addresses`,
      expression(`[for ips in ${allAddresses} : ${mainAddressCode('ips')}]`),
    );
    const lists = locals.set(`${prefix}_machines`, {
      names: this.machines.map(({ name }) => name),
      ids: expression(list(({ _server }) => `${_server}.id`)),
      addresses: expression(addresses),
      ...(props.floatingIps
        ? { floating_ips: expression(list(({ _floatingIp }) => `${_floatingIp}.address`)) }
        : {}),
    });
    const output = new TerraformOutput(this, 'Output', {
      description: `The machines of the pool ${prefix}.`,
      value: expression(lists),
    });
    if (this.machines.length && !props.replaceOnChange)
      keepAttachments(output, this._template, this.machines);
    const name = snakeName(prefix, 'machines');
    output.overrideLogicalId(name);
    claim(output, `output.${name}`);
    return lists;
  }
}
