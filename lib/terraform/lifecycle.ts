import { TerraformResource } from 'cdktf';
import { ATTACHED_KEY, SPEC_KEY } from '../model/outdated';
import { expression, text } from './text';

/** What provider 3.4.0 would destroy, rebuild or resize a resource for. */
export const DESTRUCTIVE = {
  server: [
    'availability_zone',
    'availability_zone_hints',
    'block_device',
    'config_drive',
    'flavor_id',
    'flavor_name',
    'hypervisor_hostname',
    'image_id',
    'image_name',
    'key_pair',
    'network',
    'scheduler_hints',
    'user_data',
    `metadata["${SPEC_KEY}"]`,
    `metadata["${ATTACHED_KEY}"]`,
  ],
  port: ['fixed_ip', 'network_id'],
  rootVolume: ['availability_zone', 'image_id', 'size', 'volume_type', `metadata["${SPEC_KEY}"]`],
  dataVolume: ['availability_zone', 'image_id', 'size', 'snapshot_id', 'source_vol_id', 'volume_type'],
};

export interface Condition {
  readonly condition: string;
  readonly errorMessage: string;
}

/** Adds to what the resource ignores, keeping any lifecycle rules that the user gave it. */
export function ignoreChanges(resource: TerraformResource, attributes: string[]): void {
  const present = resource.lifecycle?.ignoreChanges;
  if (present === 'all' || present === attributes) return;
  const ignoreChanges = present ? [...new Set([...attributes, ...present])] : attributes;
  resource.lifecycle = { ...resource.lifecycle, ignoreChanges };
}

/** Stops a plan, and not a destroy. Terraform refuses a condition that refers to nothing, such as `false`. */
export function refusal(message: string): Condition {
  return { condition: expression('terraform.workspace == ""'), errorMessage: text(message) };
}

const ownPreconditions = new WeakSet<Condition>();

/** Replaces the preconditions that an earlier call set, and keeps the user's. */
export function setPreconditions(resource: TerraformResource, conditions: Condition[]): void {
  const present = resource.lifecycle?.precondition;
  if (!present && conditions.length === 0) return;
  for (const condition of conditions) ownPreconditions.add(condition);
  const precondition = [...(present ?? []).filter((other) => !ownPreconditions.has(other)), ...conditions];
  resource.lifecycle = {
    ...resource.lifecycle,
    precondition: precondition.length ? precondition : undefined,
  };
}

export function dependOn(resource: TerraformResource, addresses: readonly string[]): void {
  if (addresses.length) resource.dependsOn = [...new Set([...(resource.dependsOn ?? []), ...addresses])];
}

/** Keeps attributes that would replace a shared resource as they are, and stops the plan when they differ. */
export function refuseChanges(resource: TerraformResource, attributes: string[], check: Condition): void {
  resource.lifecycle = { ignoreChanges: attributes, postcondition: [check] };
}
