import { ref, TerraformElement, TerraformResource, Token } from 'cdktf';
import { Construct } from 'constructs';
import { digest } from '../model/names';
import { claim } from './addresses';
import { expression, hasTokens, text } from './text';

/** cdktf would leave such an element out of HCL without a word, and its HCL writer knows no `check` block. */
abstract class JsonElement extends TerraformElement {
  override toHclTerraform(): never {
    throw new Error(`${this.node.scope?.node.path}: this library writes only JSON: synthesize without --hcl`);
  }
}

/** Top-level Terraform blocks, rendered when the stack is, so that they see what was added later. */
export class Blocks extends JsonElement {
  constructor(
    scope: Construct,
    id: string,
    private readonly render: () => object,
  ) {
    super(scope, id);
  }

  override toTerraform(): object {
    return this.render();
  }
}

/** The local values of one construct. */
export class Locals extends JsonElement {
  private readonly values: Record<string, unknown> = {};

  constructor(scope: Construct) {
    super(scope, 'Locals');
  }

  /** Sets a local to a value of cdk.tf.json, and returns the code that reads it. */
  set(name: string, value: unknown): string {
    this.values[name] = value;
    return claim(this, `local.${name}`);
  }

  /** Sets a local to rows of our own templates. cdktf walks one string far faster than a list of lists. */
  table(name: string, rows: readonly string[][]): string {
    return this.set(name, expression(`[${rows.map((cells) => `["${cells.join('", "')}"]`).join(', ')}]`));
  }

  /** A token for the result of some code, which other stacks can use too. */
  token(name: string, code: string): string {
    return Token.asString(ref(this.set(name, expression(code)), this.cdktfStack));
  }

  /** A template with no token in it for a user's string, fit to be joined with code. */
  template(name: string, value: string): string {
    return hasTokens(value) ? expression(this.set(name, text(value))) : text(value);
  }

  /** A template for the digest of a user's string. A literal and a token of equal value agree. */
  digest(name: string, value: string): string {
    if (!hasTokens(value)) return digest(value);
    return expression(revealed(digestCode(this.set(name, text(value)))));
  }

  override toTerraform(): object {
    return Object.keys(this.values).length ? { locals: this.values } : {};
  }
}

export function digestCode(code: string): string {
  return `substr(sha256(${code}), 0, 8)`;
}

/** Code for a value that tells nothing secret, though it may be computed from a sensitive one. */
export function revealed(code: string): string {
  return `nonsensitive(sensitive(${code}))`;
}

/** Terraform's built-in resource that does nothing. cdktf's class for it runs Terraform during synthesis. */
export function terraformData(scope: Construct, id: string): TerraformResource {
  return new TerraformResource(scope, id, { terraformResourceType: 'terraform_data' });
}
