import { openstackPools } from '../../../lib/cli/program';
import { runProgram } from '../../../lib/cli/runner';
import * as usage from '../../../lib/cli/usage';
import { FakeCloud } from '../../openstack/support/fake-cloud';
import { scratchFolder } from '../../openstack/support/scratch';

/** A fake cloud and a current folder that are new for each test, and both programs, run in this process. */
export function commandLine() {
  const origin = process.cwd();
  afterEach(() => process.chdir(origin));
  const folder = scratchFolder();
  const world = {
    folder,
    cloud: new FakeCloud(),
    env: {} as NodeJS.ProcessEnv,
    isTTY: false,
    cli: (...args: string[]) => run(openstackPools(), args),
    ostag: (...args: string[]) => run(usage.ostag(), args),
    patches: () => world.cloud.requests(/^PATCH/),
  };
  beforeEach(async () => {
    process.chdir(folder.at());
    world.cloud = await new FakeCloud().start();
    world.env = world.cloud.env;
    world.isTTY = false;
  });
  afterEach(() => world.cloud.stop());

  async function run(program: ReturnType<typeof openstackPools>, args: string[]) {
    const output = { stdout: '', stderr: '' };
    const stream = (name: keyof typeof output) => ({
      isTTY: world.isTTY,
      write: (text: string) => (output[name] += text),
    });
    const code = await runProgram(program, args, {
      env: world.env,
      stdout: stream('stdout'),
      stderr: stream('stderr'),
    });
    return { code, ...output, json: () => JSON.parse(output.stdout) };
  }
  return world;
}
