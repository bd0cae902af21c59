// Stock Nova reads capabilities, traits and resource classes from the flavor alone, so baremetal pools derive their own.
import { Construct } from 'constructs';
import { DERIVED_FLAVOR, PIN_SPEC, PinMethod, pinResourceClass, placementClass } from '../../model/pins';
import { named } from '../../terraform/addresses';
import { Locals } from '../../terraform/blocks';
import {
  ComputeFlavorAccessV2,
  ComputeFlavorV2,
  DataOpenstackComputeFlavorV2,
  DataOpenstackIdentityAuthScopeV3,
} from '../../terraform/generated';
import { expression, quoted, text } from '../../terraform/text';
import { MachineSpec, pinMethodOf, PoolSpec } from './spec';

export interface FlavorChoice {
  readonly flavorId?: string;
  readonly flavorName?: string;
  /** The derived flavor, if there is one. */
  readonly resource?: ComputeFlavorV2;
}

const ZEROED = { 'resources:VCPU': '0', 'resources:MEMORY_MB': '0', 'resources:DISK_GB': '0' };

export class Flavors {
  /** What the pool adds to the base flavor, for all its machines. */
  readonly poolSpecs: Record<string, string>;
  /** The flavor of every machine, unless each has its own. */
  readonly shared?: FlavorChoice;
  private base?: { readonly address: string; readonly extraSpecs: string; readonly projectId?: string };

  constructor(
    private readonly scope: Construct,
    private readonly pool: PoolSpec,
    private readonly locals: Locals,
  ) {
    this.poolSpecs = poolSpecs(pool);
    const method = pinMethodOf(pool);
    if (method === PinMethod.CAPABILITY || method === PinMethod.RESOURCE_CLASS) return;
    const { value, isId } = pool.flavor;
    if (Object.keys(this.poolSpecs).length) this.shared = this.derive(scope, pool.prefix, {});
    else this.shared = isId ? { flavorId: text(value) } : { flavorName: text(value) };
  }

  of(scope: Construct, { name, pin = name }: MachineSpec): FlavorChoice {
    if (this.shared) return this.shared;
    const byClass = pinMethodOf(this.pool) === PinMethod.RESOURCE_CLASS;
    return this.derive(scope, name, byClass ? classSpec(pinResourceClass(pin)) : { [PIN_SPEC]: pin });
  }

  private derive(scope: Construct, name: string, ownSpecs: Record<string, string>): FlavorChoice {
    const base = (this.base ??= this.lookUpBase());
    const { flavorProvider, provider } = this.pool.props;
    const size = (attribute: string): number =>
      expression(`${base.address}.${attribute}`) as unknown as number;
    const resource = new ComputeFlavorV2(scope, 'Flavor', {
      provider: flavorProvider ?? provider,
      name: derivedFlavorName(name),
      description: DERIVED_FLAVOR,
      vcpus: size('vcpus'),
      ram: size('ram'),
      disk: size('disk'),
      swap: size('swap'),
      lifecycle: { ignoreChanges: ['name'] },
    });
    resource.addOverride('extra_specs', expression(`merge(${base.extraSpecs}, ${mapCode(ownSpecs)})`));
    const flavorId = expression(`${named(resource, name)}.id`);
    if (!base.projectId) return { flavorId, resource };

    const access = new ComputeFlavorAccessV2(scope, 'FlavorAccess', {
      provider: flavorProvider,
      flavorId,
      tenantId: base.projectId,
    });
    // Taking the id from the grant makes the server wait for it.
    return { flavorId: expression(`${named(access, name)}.flavor_id`), resource };
  }

  private lookUpBase(): NonNullable<Flavors['base']> {
    const { prefix, flavor, props, placement } = this.pool;
    const source = new DataOpenstackComputeFlavorV2(this.scope, 'BaseFlavor', {
      provider: props.flavorProvider ?? props.provider,
      [flavor.isId ? 'flavorId' : 'name']: text(flavor.value),
    });
    const address = named(source, prefix);
    const replacesClass =
      pinMethodOf(this.pool) === PinMethod.RESOURCE_CLASS ||
      ('resourceClass' in placement && placement.resourceClass);
    const kept = replacesClass
      ? `{ for key, value in ${address}.extra_specs : key => value if !startswith(key, "resources:CUSTOM_") }`
      : `${address}.extra_specs`;
    const extraSpecs = this.locals.set(
      `${prefix}_extra_specs`,
      expression(`merge(${kept}, ${mapCode(this.poolSpecs)})`),
    );
    if (!props.flavorProvider) return { address, extraSpecs };

    const owner = new DataOpenstackIdentityAuthScopeV3(this.scope, 'Owner', {
      provider: props.provider,
      name: prefix,
    });
    return { address, extraSpecs, projectId: expression(`${named(owner, prefix)}.project_id`) };
  }
}

// Flavor names are unique in a cloud, and the suffix keeps ours clear of the operator's.
function derivedFlavorName(owner: string): string {
  return `${owner}.derived`;
}

function poolSpecs({ placement }: PoolSpec): Record<string, string> {
  if (placement.kind === 'spread') return {};
  if (placement.kind === 'pinned' && placement.method === PinMethod.RESOURCE_CLASS) return ZEROED;
  const specs: Record<string, string> = placement.resourceClass
    ? { ...ZEROED, ...classSpec(placement.resourceClass) }
    : {};
  if (placement.kind === 'tagged') {
    for (const key of Object.keys(placement.capabilities).sort())
      specs[`capabilities:${key}`] = placement.capabilities[key];
    for (const trait of placement.traits) specs[`trait:${trait}`] = 'required';
  }
  return specs;
}

function classSpec(resourceClass: string): Record<string, string> {
  return { [`resources:${placementClass(resourceClass)}`]: '1' };
}

function mapCode(map: Record<string, string>): string {
  const pairs = Object.entries(map).map(([key, value]) => `${quoted(key)} = ${quoted(value)}`);
  return pairs.length ? `{ ${pairs.join(', ')} }` : '{}';
}
