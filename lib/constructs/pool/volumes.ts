// A machine's volumes. Nova cannot give a volume a zone, so even the root volume is a resource of its own.
import { Construct } from 'constructs';
import { inDomain } from '../../model/failure-domains';
import { SPEC_KEY } from '../../model/outdated';
import { PlacedVolume } from '../../model/placement';
import { named } from '../../terraform/addresses';
import { BlockstorageVolumeV3, ComputeVolumeAttachV2 } from '../../terraform/generated';
import { expression, optionalText } from '../../terraform/text';
import { DataVolume } from './option-parts';
import { MachineSpec } from './spec';
import { Template } from './template';

export interface Volume {
  readonly resource: BlockstorageVolumeV3;
  readonly placed: PlacedVolume;
}

export function createRootVolume(
  scope: Construct,
  template: Template,
  machine: MachineSpec,
): Volume | undefined {
  const { rootVolume, provider } = template.pool.props;
  if (!rootVolume) return undefined;
  const [name, zone] = [`${machine.name}-root`, machine.domain.volumeZone];
  const resource = new BlockstorageVolumeV3(scope, 'RootVolume', {
    provider,
    name,
    size: rootVolume.sizeGiB,
    imageId: template.lookups.volumeImageId,
    availabilityZone: optionalText(zone),
    volumeType: optionalText(machine.domain.volumeType),
    metadata: { [SPEC_KEY]: template.records.ofRootVolume(machine) },
  });
  return { resource, placed: { address: named(resource, `${machine.name}_root`), name, zone } };
}

export function createDataVolume(
  scope: Construct,
  { pool }: Template,
  machine: MachineSpec,
  server: string,
  volume: DataVolume,
): Volume {
  const { provider } = pool.props;
  const terraformName = `${machine.name}_data_${volume.name}`;
  const name = `${machine.name}-data-${volume.name}`;
  const zone =
    inDomain(volume.zones ?? [], machine.ordinal % pool.domains.length) ??
    machine.domain.volumeZone ??
    machine.domain.zone;
  const resource = new BlockstorageVolumeV3(scope, `DataVolume-${volume.name}`, {
    provider,
    name,
    size: volume.sizeGiB,
    availabilityZone: optionalText(zone),
    volumeType: optionalText(volume.volumeType),
  });
  const address = named(resource, terraformName);
  const attachment = new ComputeVolumeAttachV2(scope, `Attachment-${volume.name}`, {
    provider,
    instanceId: expression(`${server}.id`),
    volumeId: expression(`${address}.id`),
  });
  return { resource, placed: { address, name, zone, attachment: named(attachment, terraformName) } };
}
