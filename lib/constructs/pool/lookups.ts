// The ids that a pool's resources need, each looked up once. All results are ready for cdk.tf.json.
import { Construct } from 'constructs';
import { isUuid, slug } from '../../model/names';
import { named } from '../../terraform/addresses';
import { Locals } from '../../terraform/blocks';
import { DataOpenstackImagesImageV2 } from '../../terraform/generated';
import { expression, hasTokens, text } from '../../terraform/text';
import { networkIdOf } from '../surroundings/network';
import { securityGroupIdOf } from '../surroundings/security-group';
import { PoolSpec } from './spec';

const UUID_CODE = '"^[0-9a-fA-F]{8}(-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$"';

export class Lookups {
  /** By the name of the extra network, and `undefined` for the primary one. They hold no tokens. */
  readonly networkIds = new Map<string | undefined, string>();
  readonly securityGroupIds?: string[];
  readonly image: { readonly imageId?: string; readonly imageName?: string };
  /** A volume takes its image only by id. */
  readonly volumeImageId?: string;

  constructor(scope: Construct, { props, prefix }: PoolSpec, locals: Locals) {
    const { provider } = props;
    for (const { name, network } of [
      { name: undefined, network: props.network },
      ...(props.extraNetworks ?? []),
    ]) {
      const owner = name === undefined ? prefix : `${prefix}_net_${name}`;
      const id = network.networkId && locals.template(`${owner}_network_id`, network.networkId);
      this.networkIds.set(name, id ?? networkIdOf(scope, owner, network, provider));
    }
    const groups = [...new Set(props.securityGroups)];
    if (groups.length) {
      this.securityGroupIds = groups.map((group) =>
        securityGroupIdOf(scope, `${prefix}_${slug(group)}`, group, provider),
      );
    }
    this.image = imageArguments(prefix, props.image, locals);
    const needsLookup = props.rootVolume && this.image.imageName && !props.managedExternally;
    this.volumeImageId = needsLookup ? lookUpImage(scope, prefix, this.image, props) : this.image.imageId;
  }
}

function imageArguments(prefix: string, image: string, locals: Locals): Lookups['image'] {
  if (!hasTokens(image)) return isUuid(image) ? { imageId: image } : { imageName: text(image) };
  const value = locals.set(`${prefix}_image`, text(image));
  const isId = `can(regex(${UUID_CODE}, ${value}))`;
  return {
    imageId: expression(`${isId} ? ${value} : null`),
    imageName: expression(`${isId} ? null : ${value}`),
  };
}

function lookUpImage(
  scope: Construct,
  prefix: string,
  image: Lookups['image'],
  { provider }: PoolSpec['props'],
): string {
  const source = new DataOpenstackImagesImageV2(scope, 'Image', { provider, name: image.imageName });
  const address = named(source, prefix);
  if (!image.imageId) return expression(`${address}.id`);
  // Only Terraform knows whether the expression gives a name, and only then is there anything to look up.
  const given = `local.${prefix}_image`;
  source.addOverride('for_each', expression(`can(regex(${UUID_CODE}, ${given})) ? {} : { name = true }`));
  return expression(`try(${address}["name"].id, ${given})`);
}
