// Terraform names come from the names that the user chose, never from the construct tree.
import { TerraformDataSource, TerraformElement, TerraformResource, TerraformStack } from 'cdktf';

interface Claims {
  readonly owners: Map<string, TerraformElement>;
  readonly clashes: Clash[];
}

export interface Clash {
  readonly address: string;
  readonly first: TerraformElement;
  readonly second: TerraformElement;
}

const claimsByStack = new WeakMap<TerraformStack, Claims>();

/** Gives a resource or data source its Terraform name, and returns its address. */
export function named(element: TerraformResource | TerraformDataSource, name: string): string {
  element.overrideLogicalId(name);
  const mode = element instanceof TerraformDataSource ? 'data.' : '';
  return claim(element, `${mode}${element.terraformResourceType}.${name}`);
}

/** Records who uses an address, because cdktf merges two elements with one address without a word. */
export function claim(owner: TerraformElement, address: string): string {
  const claims = claimsIn(owner.cdktfStack);
  const first = claims.owners.get(address);
  if (first && first !== owner) claims.clashes.push({ address, first, second: owner });
  else claims.owners.set(address, owner);
  return address;
}

export function ownerOf(stack: TerraformStack, address: string): TerraformElement | undefined {
  return claimsIn(stack).owners.get(address);
}

export function clashesIn(stack: TerraformStack): readonly Clash[] {
  return claimsIn(stack).clashes;
}

/** Resources that were given another name afterwards, which leaves our references to them dangling. */
export function renamedIn(stack: TerraformStack): TerraformElement[] {
  const renamed: TerraformElement[] = [];
  for (const [address, owner] of claimsIn(stack).owners) {
    if (owner instanceof TerraformResource && !address.endsWith(`.${owner.friendlyUniqueId}`))
      renamed.push(owner);
  }
  return renamed;
}

function claimsIn(stack: TerraformStack): Claims {
  const claims = claimsByStack.get(stack) ?? { owners: new Map(), clashes: [] };
  claimsByStack.set(stack, claims);
  return claims;
}
