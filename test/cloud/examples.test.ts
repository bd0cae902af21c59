import * as fs from 'node:fs';
import * as path from 'node:path';
import { EXAMPLES, synthExample } from '../support/examples';
import { admin } from './support/lab';
import { succeeded, Workspace } from './support/workspace';

test.each(EXAMPLES)('%s passes terraform validate and tofu validate', async (example) => {
  const space = new Workspace(admin);
  const stacks = Object.keys(synthExample(example, space.dir));
  expect(stacks).not.toEqual([]);
  for (const stack of stacks) {
    const folder = path.join(space.dir, 'stacks', stack);
    for (const binary of ['terraform', 'tofu']) {
      fs.rmSync(path.join(folder, '.terraform.lock.hcl'), { force: true });
      succeeded(await space.run(binary, `-chdir=${folder}`, 'init', '-backend=false'));
      const { stdout } = await space.run(binary, `-chdir=${folder}`, 'validate', '-json');
      expect(JSON.parse(stdout)).toMatchObject({ valid: true, diagnostics: [] });
    }
  }
});
