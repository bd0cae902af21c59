// What Terraform will wait for, found by following references. Only what is reached is ever resolved.
import {
  DefaultTokenResolver,
  StringConcat,
  TerraformDataSource,
  TerraformElement,
  TerraformLocal,
  TerraformModule,
  TerraformResource,
  TerraformStack,
  Tokenization,
} from 'cdktf';
import { ownerOf } from './addresses';

const ADDRESS = /(?:data\.)?[a-z][\w-]*\.[\w-]+/g;

export class Dependencies {
  private readonly direct = new Map<string, string[]>();
  private elements?: Map<string | undefined, TerraformElement>;

  constructor(private readonly stack: TerraformStack) {}

  /** The addresses that a value names, among other words that look like one. */
  namedIn(value: unknown): string[] {
    const resolver = new DefaultTokenResolver(new StringConcat());
    const json = JSON.stringify(Tokenization.resolve([value], { scope: this.stack, resolver }));
    // The letter of an escape such as \n is no part of the word after it.
    return json.replace(/\\./g, ' ').match(ADDRESS) ?? [];
  }

  /** These addresses, and all that they wait for. */
  closureOf(addresses: readonly string[]): Set<string> {
    const reached = new Set(addresses);
    for (const address of reached) for (const next of this.awaitedBy(address)) reached.add(next);
    return reached;
  }

  private awaitedBy(address: string): string[] {
    const element = ownerOf(this.stack, address) ?? this.usersElement(address);
    if (!element) return [];
    if (!this.direct.has(address)) {
      const block = element.toTerraform();
      this.direct.set(address, this.namedIn(block.locals?.[address.slice('local.'.length)] ?? block));
    }
    // dependsOn grows while the order of creation is worked out.
    const added = element instanceof TerraformResource ? this.namedIn(element.dependsOn) : [];
    return [...this.direct.get(address)!, ...added];
  }

  private usersElement(address: string): TerraformElement | undefined {
    this.elements ??= new Map(
      this.stack.node
        .findAll()
        .filter(TerraformElement.isTerraformElement)
        .map((element) => [addressOf(element), element]),
    );
    return this.elements.get(address);
  }
}

function addressOf(element: TerraformElement): string | undefined {
  if (element instanceof TerraformResource)
    return `${element.terraformResourceType}.${element.friendlyUniqueId}`;
  if (element instanceof TerraformDataSource)
    return `data.${element.terraformResourceType}.${element.friendlyUniqueId}`;
  if (element instanceof TerraformModule) return `module.${element.friendlyUniqueId}`;
  return element instanceof TerraformLocal ? `local.${element.friendlyUniqueId}` : undefined;
}
