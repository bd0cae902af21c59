// Rules for what leaves the code. A resource's own lifecycle leaves with it, so these stand beside the machines.
import { TerraformOutput, TerraformResource } from 'cdktf';
import { Construct } from 'constructs';
import { ATTACHED_KEY, ROOT_VOLUME_REASON } from '../../model/outdated';
import { named } from '../../terraform/addresses';
import { Blocks, terraformData } from '../../terraform/blocks';
import { expression } from '../../terraform/text';
import type { Machine } from '../machine';
import { PoolSpec } from './spec';
import { Template } from './template';

/**
 * One marker for each machine and each entry of `dataVolumes`, which Terraform refuses to destroy.
 *
 * The resource stays when it has no markers, or dropping the last volume would drop its protection too.
 */
export function protectFromDeletion(
  scope: Construct,
  { prefix, props }: PoolSpec,
  machines: readonly Machine[],
): void {
  if (props.deletionProtection === false) return;
  const volumes = (props.dataVolumes ?? []).map(({ name }) => `volume:${name}`);
  const isOn = props.deletionProtection ?? volumes.length > 0;
  const keys = isOn ? [...machines.map(({ ordinal }) => `${ordinal}`), ...volumes] : [];
  const markers = terraformData(scope, 'DeletionProtection');
  named(markers, `${prefix}_deletion_protection`);
  markers.addOverride('for_each', expression(`toset(${JSON.stringify(keys)})`));
  markers.lifecycle = { preventDestroy: true };
}

/** Fails a plan that would delete a root volume or port from under a server that stays. */
export function keepAttachments(
  output: TerraformOutput,
  { pool, locals }: Template,
  machines: readonly Machine[],
): void {
  const { rootVolume, extraNetworks = [] } = pool.props;
  const kept = [...(rootVolume ? [ROOT_VOLUME_REASON] : []), ...extraNetworks.map(({ name }) => name)];
  const rows = machines.map(({ name, _server }) => [
    name,
    expression(`try(${_server}.metadata["${ATTACHED_KEY}"], "")`),
  ]);
  const attached = locals.table(`${pool.prefix}_attached`, rows);
  const dropped = `setsubtract(compact(split(" ", m[1])), ${JSON.stringify(kept)})`;
  const lines = `[for m in ${attached} : "\${m[0]} (\${join(", ", ${dropped})})" if length(${dropped}) > 0]`;
  // cdktf accepts an output's precondition as a prop, and never writes it.
  output.addOverride('precondition', {
    condition: expression(`length(${lines}) == 0`),
    error_message:
      `This plan would delete a root volume or port that a live machine uses: ${expression(`join("; ", ${lines})`)}. ` +
      'Put the rootVolume or extra network back with "retiring: true", replace the machines with ' +
      '"openstack-pools roll", and drop it then.',
  });
}

/** Tells Terraform that the pool's resources are the ones that it knows under the former names. */
export function moveFromFormerNames(scope: Construct, { prefix, formerPrefix }: PoolSpec): void {
  if (!formerPrefix) return;
  const resources = scope.node.findAll().filter((construct) => construct instanceof TerraformResource);
  const moved = resources.map(({ terraformResourceType: type, friendlyUniqueId: name }) => ({
    from: `${type}.${formerPrefix}${name.slice(prefix.length)}`,
    to: `${type}.${name}`,
  }));
  if (moved.length) new Blocks(scope, 'Moved', () => ({ moved }));
}
