import { Construct } from 'constructs';
import { claim } from '../terraform/addresses';
import { Blocks } from '../terraform/blocks';
import { deepText } from '../terraform/text';

/** An output under exactly this name. Its value is made at synthesis, and it is left out when there is none. */
export function lateOutput(scope: Construct, name: string, description: string, value: () => unknown): void {
  const blocks = new Blocks(scope, name, () => {
    const made = value();
    return made === undefined ? {} : { output: { [name]: { description, value: deepText(made) } } };
  });
  claim(blocks, `output.${name}`);
}

/** Nothing in place of an empty list or map, for targets that want only the keys that are set. */
export function unlessEmpty<T extends object>(value: T | undefined): T | undefined {
  return value && Object.keys(value).length ? value : undefined;
}
