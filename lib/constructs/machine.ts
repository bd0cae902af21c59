import { Construct } from 'constructs';
import { ATTACHED_KEY, ROOT_VOLUME_REASON, SPEC_KEY } from '../model/outdated';
import { named } from '../terraform/addresses';
import {
  BlockstorageVolumeV3,
  ComputeFlavorV2,
  ComputeInstanceV2,
  NetworkingPortV2,
} from '../terraform/generated';
import { dependOn, DESTRUCTIVE, ignoreChanges } from '../terraform/lifecycle';
import { mainAddressCode } from '../terraform/ports';
import { expression, optionalText } from '../terraform/text';
import { hintsBlock, hintsOf } from './pool/hints';
import { createFloatingIp, createPorts, joinLoadBalancer, Port } from './pool/ports';
import { ServerRecord } from './pool/records';
import { MachineSpec } from './pool/spec';
import { Template } from './pool/template';
import { createDataVolume, createRootVolume, Volume } from './pool/volumes';

/** One server of a pool, with its ports and volumes. */
export class Machine extends Construct {
  /** @internal */
  static _create(scope: Construct, template: Template, spec: MachineSpec): Machine {
    return new Machine(scope, template, spec);
  }

  /** `<cluster>-<pool>-<ordinal>`: the server's name, its default pin and its Terraform name. */
  readonly name: string;
  /** Its number in the pool, which never changes. */
  readonly ordinal: number;
  /** Its compute zone, when the pool names zones. */
  readonly zone?: string;
  /** The server, for references and overrides. */
  readonly instance: ComputeInstanceV2;
  /** The port on the primary network. */
  readonly port: NetworkingPortV2;
  /** The volume that it boots from. */
  readonly rootVolume?: BlockstorageVolumeV3;
  /** Its data volumes, in the order of the pool's `dataVolumes`. */
  readonly dataVolumes: BlockstorageVolumeV3[];
  /** The flavor that was derived for it, or for its pool. */
  readonly derivedFlavor?: ComputeFlavorV2;

  /** @internal */
  readonly _spec: MachineSpec;
  /** @internal The server's Terraform address. */
  readonly _server: string;
  /** @internal What a server made now would record. */
  readonly _record: ServerRecord;
  /** @internal */
  readonly _ports: readonly Port[];
  /** @internal Absent while it is being retired. */
  readonly _root?: Volume;
  /** @internal */
  readonly _data: readonly Volume[];
  /** @internal The floating IP's Terraform address. */
  readonly _floatingIp?: string;

  private readonly template: Template;
  private addressToken?: string;

  private constructor(scope: Construct, template: Template, spec: MachineSpec) {
    super(scope, String(spec.ordinal));
    const { props } = template.pool;
    const { name, ordinal, own } = spec;
    const { attached } = template.records;
    this.template = template;
    this._spec = spec;
    this.name = name;
    this.ordinal = ordinal;
    this.zone = spec.domain.zone;

    this._ports = createPorts(this, template, spec);
    const root = createRootVolume(this, template, spec);
    this._root = attached.includes(ROOT_VOLUME_REASON) ? root : undefined;
    const { resource: derivedFlavor, ...flavor } = template.flavors.of(this, spec);
    const group = template.groups.of(ordinal);
    const hints = hintsOf(template.pool, spec);
    this._record = template.records.ofServer(spec, hints, group);
    const recorded = {
      [SPEC_KEY]: `${this._record.words} ${this._record.group}`,
      ...(attached.length ? { [ATTACHED_KEY]: attached.join(' ') } : {}),
    };

    this.instance = new ComputeInstanceV2(this, 'Server', {
      provider: props.provider,
      name,
      ...flavor,
      ...(this._root ? { blockDevice: [bootDevice(this._root)] } : template.lookups.image),
      ...template.server,
      ...(own?.userData === undefined ? {} : { userData: template.userData(name, own.userData) }),
      availabilityZone: optionalText(this.zone),
      metadata: template.metadataOf(name, own?.metadata, recorded),
      network: this._ports
        .filter((port) => port.attached)
        .map(({ placed }) => ({ port: expression(`${placed.address}.id`) })),
      schedulerHints: hintsBlock(hints, group?.id),
    });
    this._server = named(this.instance, name);
    const previous = template.groups.enqueue(ordinal, this._server);
    if (previous) dependOn(this.instance, [previous]);

    const primary = this._ports[0];
    this._data = (props.dataVolumes ?? []).map((volume) =>
      createDataVolume(this, template, spec, this._server, volume),
    );
    if (props.floatingIps) this._floatingIp = createFloatingIp(this, template, name, primary.placed.address);
    joinLoadBalancer(this, template, name, primary.placed.address);

    this.port = primary.resource;
    this.rootVolume = root?.resource;
    this.dataVolumes = this._data.map(({ resource }) => resource);
    this.derivedFlavor = derivedFlavor;
    this._protect();
  }

  /** Its address on the primary network, IPv4 where it has one. It is known before the server exists. */
  get address(): string {
    const code = mainAddressCode(`${this._ports[0].placed.address}.all_fixed_ips`);
    return (this.addressToken ??= this.template.locals.token(`${this.name}_address`, code));
  }

  /** @internal Runs again at synthesis, in case the user has set a lifecycle of their own meanwhile. */
  _protect(): void {
    for (const volume of this.dataVolumes) ignoreChanges(volume, DESTRUCTIVE.dataVolume);
    if (this.template.pool.props.replaceOnChange) return;
    ignoreChanges(this.instance, DESTRUCTIVE.server);
    for (const { resource } of this._ports) ignoreChanges(resource, DESTRUCTIVE.port);
    if (this.rootVolume) ignoreChanges(this.rootVolume, DESTRUCTIVE.rootVolume);
  }
}

function bootDevice({ placed }: Volume): {
  uuid: string;
  sourceType: string;
  destinationType: string;
  bootIndex: number;
} {
  return {
    uuid: expression(`${placed.address}.id`),
    sourceType: 'volume',
    destinationType: 'volume',
    bootIndex: 0,
  };
}
