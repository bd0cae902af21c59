import { IResolvable, ref, TerraformStack } from 'cdktf';

const byStack = new WeakMap<TerraformStack, Map<string, IResolvable>>();

/** A token for code in a stack. cdktf wires up another stack only for a token that it has met before. */
export function reference(stack: TerraformStack, code: string): IResolvable {
  const references = byStack.get(stack) ?? new Map<string, IResolvable>();
  const token = references.get(code) ?? ref(code, stack);
  byStack.set(stack, references.set(code, token));
  return token;
}
