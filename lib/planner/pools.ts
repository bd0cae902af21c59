// Turns the pools of a request into what each asks of the cloud.
import type { Cloud, Flavor } from '../model/cloud';
import { capabilitySpecs } from '../model/extra-specs';
import { compareText } from '../model/lists';
import { hardwareClass } from '../model/node-labels';
import { PIN_SPEC, PinMethod, placementClass } from '../model/pins';
import type { MachineRequest, PinnedRequest, PoolRequest } from '../model/request';
import { didYouMean } from '../model/suggest';
import { classFilter, Filter, pinFilters, specFilter, traitFilter } from './filters';
import type { Findings } from './findings';
import { listOf } from './wording';

export interface Pool {
  readonly id: string;
  /** In ordinal order. */
  readonly machines: readonly MachineRequest[];
  /** The base flavor, when the inventory has it. */
  readonly flavor?: Flavor;
  readonly pinned?: PinnedRequest;
  /** Absent for virtual machines. */
  readonly hardware?: Hardware;
}

export interface BaremetalPool extends Pool {
  readonly hardware: Hardware;
}

export interface Hardware {
  /** The resource class in Placement's spelling, when it is known. */
  readonly resourceClass?: string;
  /** Otherwise, the class of the nodes that is named like the flavor. A guess never refuses anything. */
  readonly guessedClass?: string;
  /** That the pool is baremetal at all rests on `guessedClass`. */
  readonly presumed?: boolean;
  readonly filters: readonly Filter[];
}

export function isBaremetal(pool: Pool): pool is BaremetalPool {
  return pool.hardware !== undefined;
}

/** The pools in order of id. */
export function resolvePools(cloud: Cloud, requests: readonly PoolRequest[], findings: Findings): Pool[] {
  const classes = [...new Set(cloud.nodes?.map(hardwareClass))];
  const nodeClasses = new Set(classes.flatMap((name) => (name ? [placementClass(name)] : [])));
  return requests
    .toSorted((a, b) => compareText(a.id, b.id))
    .map((request) => {
      const flavor = findFlavor(cloud, request, findings);
      return {
        id: request.id,
        machines: request.machines.toSorted((a, b) => a.ordinal - b.ordinal),
        flavor,
        pinned: request.placement.kind === 'pinned' ? request.placement : undefined,
        hardware: hardwareOf(request, flavor, nodeClasses, findings),
      };
    });
}

function findFlavor({ flavors }: Cloud, pool: PoolRequest, findings: Findings): Flavor | undefined {
  if (!flavors || pool.flavor === undefined) return undefined;
  const flavor =
    flavors.find(({ name }) => name === pool.flavor) ?? flavors.find(({ id }) => id === pool.flavor);
  if (!flavor) {
    const hint = didYouMean(
      pool.flavor,
      flavors.map(({ name }) => name),
    );
    findings.error(
      [pool],
      `${pool.id}: the inventory has no flavor "${pool.flavor}"${hint}. Correct it, or refresh the inventory with \`openstack-pools pull\``,
    );
  }
  return flavor;
}

function hardwareOf(
  pool: PoolRequest,
  flavor: Flavor | undefined,
  nodeClasses: ReadonlySet<string>,
  findings: Findings,
): Hardware | undefined {
  const { placement } = pool;
  const specs = effectiveSpecs(pool, flavor);
  const named = placement.kind === 'spread' ? undefined : placement.resourceClass;
  const resourceClass = named === undefined ? classOf(specs, nodeClasses) : placementClass(named);
  const guess = placementClass(flavor?.name ?? pool.flavor ?? '');
  const guessedClass = !resourceClass && !flavor?.extraSpecs && nodeClasses.has(guess) ? guess : undefined;

  if (placement.kind === 'spread') {
    if (guessedClass) return { guessedClass, presumed: true, filters: [classFilter(guessedClass)] };
    // A virtual flavor can ask for a custom class too, such as an accelerator.
    const looksBaremetal =
      nodeClasses.has(resourceClass ?? '') || isZeroed(specs, 'VCPU') || isZeroed(specs, 'MEMORY_MB');
    if (!resourceClass || !looksBaremetal) return undefined;
  }
  const keepsResources =
    named === undefined && !(placement.kind === 'pinned' && placement.method === PinMethod.RESOURCE_CLASS);
  if (flavor?.extraSpecs && keepsResources) checkResources(pool, flavor, resourceClass, findings);

  const filters = [
    ...(resourceClass ? [classFilter(resourceClass)] : []),
    ...traitFilters(specs),
    ...capabilitySpecs(specs).map(specFilter),
    ...(placement.kind === 'pinned' ? pinFilters(placement) : []),
  ];
  return { resourceClass, guessedClass, filters };
}

/** The extra specs that Nova will see apart from the pin, in order of key. */
function effectiveSpecs({ placement }: PoolRequest, flavor: Flavor | undefined): Record<string, string> {
  const specs = { ...flavor?.extraSpecs };
  if (placement.kind === 'pinned') delete specs[PIN_SPEC];
  if (placement.kind === 'tagged') {
    for (const [key, value] of Object.entries(placement.capabilities)) specs[`capabilities:${key}`] = value;
    for (const trait of placement.traits) specs[`trait:${trait}`] = 'required';
  }
  return Object.fromEntries(Object.entries(specs).sort(([a], [b]) => compareText(a, b)));
}

function classOf(specs: Record<string, string>, nodeClasses: ReadonlySet<string>): string | undefined {
  const asked = Object.keys(specs)
    .filter((key) => key.startsWith('resources:CUSTOM_') && /^\s*\+?0*[1-9]\d*\s*$/.test(specs[key]))
    .map((key) => key.slice('resources:'.length));
  return asked.find((name) => nodeClasses.has(name)) ?? asked[0];
}

function traitFilters(specs: Record<string, string>): Filter[] {
  return Object.entries(specs)
    .filter(([key, value]) => key.startsWith('trait:') && (value === 'required' || value === 'forbidden'))
    .map(([key, value]) => traitFilter(key.slice('trait:'.length), value === 'required'));
}

function isZeroed(specs: Record<string, string> | undefined, resource: string): boolean {
  return /^\s*0+\s*$/.test(specs?.[`resources:${resource}`] ?? '');
}

function checkResources(
  pool: PoolRequest,
  flavor: Flavor,
  resourceClass: string | undefined,
  findings: Findings,
): void {
  const subject = `${pool.id}: flavor "${flavor.name}"`;
  if (!resourceClass) {
    findings.error(
      [pool],
      `${subject} asks for no custom resource class, so Nova would never choose a baremetal node. Use a baremetal flavor, or set resourceClass`,
    );
    return;
  }
  const resources = flavor.diskGb === 0 ? ['VCPU', 'MEMORY_MB'] : ['VCPU', 'MEMORY_MB', 'DISK_GB'];
  const missing = resources
    .filter((name) => !isZeroed(flavor.extraSpecs, name))
    .map((name) => `resources:${name}=0`);
  if (missing.length === 0) return;
  const alternative = pool.placement.kind === 'spread' ? '' : ', or set resourceClass';
  findings.error(
    [pool],
    `${subject} lacks ${listOf(missing)}, so it asks for resources that no baremetal node reports. Add that to the flavor${alternative}`,
  );
}
