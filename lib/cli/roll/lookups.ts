// The provider looks up a server's image, flavor and key pair only as it creates the server, when the old one is gone.
// The stack has no data sources for them, as a retired image would then stop every plan, even that of a destroy.
import { readDeclarations } from '../declarations';
import { Refusal } from '../errors';
import { Stack } from '../synthesis';
import { Plan, SERVER } from './plan';
import { DataSource, Terraform } from './terraform';

const FLAVOR_ACCESS = 'openstack_compute_flavor_access_v2';
const LOOKED_UP = [
  { attribute: 'image_name', noun: 'image', type: 'openstack_images_image_v2', by: 'name' },
  { attribute: 'flavor_name', noun: 'flavor', type: 'openstack_compute_flavor_v2', by: 'name' },
  { attribute: 'flavor_id', noun: 'flavor', type: 'openstack_compute_flavor_v2', by: 'flavor_id' },
  { attribute: 'key_pair', noun: 'key pair', type: 'openstack_compute_keypair_v2', by: 'name' },
] as const;

export class Lookups {
  private readonly proven = new Set<string>();

  constructor(
    private readonly stack: Stack,
    private readonly terraform: Terraform,
  ) {}

  /** Refuses unless the cloud has what the plan's new servers name. `groups` are those that any plan must replace. */
  async check(plan: Plan, groups: readonly string[]): Promise<void> {
    const due = [...this.wanted(plan)].filter(([key]) => !this.proven.has(key));
    if (due.length === 0) return;
    const sources = due.map(([, source]) => source);
    const failures = await this.terraform.read(sources, groups);
    if (failures.length > 0) {
      throw new Refusal(
        'a new server could not be created, so its old one stays: correct the name in the code and run "cdktf synth", or give the project exactly one of that name',
        failures.map(({ source, reason }) => `${source.label}: ${reason}`),
      );
    }
    for (const [key] of due) this.proven.add(key);
  }

  private wanted({ changes }: Plan): Map<string, DataSource> {
    const created = changes.filter(({ actions }) => actions.includes('create'));
    // What the same apply makes, or grants, cannot be found yet.
    const isComing = (type: string, value: string): boolean =>
      created.some((change) =>
        change.type === FLAVOR_ACCESS
          ? change.after?.flavor_id === value
          : change.type === type && [change.after?.name, change.after?.flavor_id].includes(value),
      );
    const servers = created.filter(({ type }) => type === SERVER);
    const sources = new Map<string, DataSource>();
    if (servers.length === 0) return sources;
    const declared = readDeclarations(this.stack);
    for (const { address, after } of servers) {
      const provider = declared(address)?.provider;
      for (const { attribute, noun, type, by } of LOOKED_UP) {
        const value = after?.[attribute];
        if (!value || isComing(type, value)) continue;
        sources.set(JSON.stringify([provider, attribute, value]), {
          label: `the ${noun} "${value}" of ${after.name}`,
          type,
          values: { provider, [by]: literal(value) },
        });
      }
    }
    return sources;
  }
}

/** Terraform reads every string as a template. */
function literal(text: string): string {
  return text.replace(/([$%])\{/g, '$1$1{');
}
