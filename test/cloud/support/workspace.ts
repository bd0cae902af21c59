import { ChildProcess, spawn } from 'node:child_process';
import * as fs from 'node:fs';
import * as os from 'node:os';
import * as path from 'node:path';
import { App, TerraformStack } from 'cdktf';
import { openstack } from 'cdktf-openstack-pools';
import { PASSWORD, ROOT, serviceUrl, Session } from './lab';

export interface Result {
  code: number | null;
  stdout: string;
  /** Both streams, with Terraform's line wrapping undone. */
  text: string;
}

/**
 * A user's project folder, with one stack named `test`. Its clouds.yaml has the clouds `owner`, which is
 * the default, and `admin`.
 */
export class Workspace {
  readonly dir = fs.mkdtempSync(path.join(os.tmpdir(), 'pools-'));
  readonly stackDir = path.join(this.dir, 'cdktf.out/stacks/test');
  readonly env: NodeJS.ProcessEnv;

  constructor(
    readonly owner: Session,
    readonly binary = 'terraform',
  ) {
    const cloud = (username: string, project_name: string) => ({
      region_name: 'RegionOne',
      auth: {
        auth_url: serviceUrl('keystone'),
        username,
        password: PASSWORD,
        project_name,
        user_domain_name: 'Default',
        project_domain_name: 'Default',
      },
    });
    const clouds = { owner: cloud(owner.user, owner.project), admin: cloud('admin', 'admin') };
    this.env = {
      ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !name.startsWith('OS_'))),
      PATH: `${ROOT}/.tools/bin:${process.env.PATH}`,
      TF_CLI_CONFIG_FILE: `${ROOT}/.tools/terraformrc`,
      TF_IN_AUTOMATION: '1',
      TF_INPUT: '0',
      CHECKPOINT_DISABLE: '1',
      NO_PROXY: '127.0.0.1',
      OS_CLIENT_CONFIG_FILE: this.write('clouds.yaml', JSON.stringify({ clouds })),
      OS_CLOUD: 'owner',
    };
  }

  write(name: string, content: string) {
    const file = path.join(this.dir, name);
    fs.writeFileSync(file, content);
    return file;
  }

  /** Synthesizes the stack. `adminProvider` makes a second provider, for flavors. */
  synth(define: (stack: TerraformStack, adminProvider: () => openstack.OpenstackProvider) => unknown) {
    const app = new App({ outdir: path.join(this.dir, 'cdktf.out') });
    const stack = new TerraformStack(app, 'test');
    stack.addOverride('terraform.backend.local.path', path.join(this.dir, 'test.tfstate'));
    new openstack.OpenstackProvider(stack, 'openstack', { cloud: 'owner' });
    define(stack, () => new openstack.OpenstackProvider(stack, 'admin', { alias: 'admin', cloud: 'admin' }));
    app.synth();
    return this;
  }

  start(command: string, args: string[], cwd = this.dir): { child: ChildProcess; result: Promise<Result> } {
    const child = spawn(command, args, { cwd, env: this.env, stdio: ['ignore', 'pipe', 'pipe'] });
    let [stdout, stderr] = ['', ''];
    child.stdout.setEncoding('utf8').on('data', (chunk) => (stdout += chunk));
    child.stderr.setEncoding('utf8').on('data', (chunk) => (stderr += chunk));
    const result = new Promise<Result>((resolve, reject) => {
      child.on('error', reject);
      child.on('close', (code) =>
        resolve({ code, stdout, text: `${stdout}\n${stderr}`.replace(/\s+/g, ' ') }),
      );
    });
    return { child, result };
  }

  run(command: string, ...args: string[]) {
    return this.start(command, args).result;
  }

  /** Runs the built `openstack-pools`. */
  cli(...args: string[]) {
    return this.run(process.execPath, `${ROOT}/build/cli/openstack-pools.js`, ...args);
  }

  /** Runs Terraform in the stack's folder, whatever its exit code. */
  async terraform(command: string, ...args: string[]): Promise<Result> {
    if (command !== 'init' && !fs.existsSync(path.join(this.stackDir, '.terraform'))) {
      succeeded(await this.terraform('init'));
    }
    return this.start(this.binary, [command, '-no-color', ...args], this.stackDir).result;
  }

  async apply(...args: string[]) {
    return succeeded(await this.terraform('apply', '-auto-approve', ...args));
  }

  async destroy(...args: string[]) {
    return succeeded(await this.terraform('destroy', '-auto-approve', ...args));
  }

  /** A plan that must succeed. `changes` maps an address to `update`, `delete,create` and so on. */
  async plan(...args: string[]) {
    const { text } = succeeded(await this.terraform('plan', '-out=plan.bin', ...args));
    const json = JSON.parse(succeeded(await this.terraform('show', '-json', 'plan.bin')).stdout);
    const changed = (json.resource_changes ?? []).filter(({ change }) => change.actions[0] !== 'no-op');
    const changes: Record<string, string> = Object.fromEntries(
      changed.map(({ address, change }) => [address, change.actions.join()]),
    );
    return { text, json, changes };
  }

  async outputs(): Promise<Record<string, any>> {
    const outputs = JSON.parse(succeeded(await this.terraform('output', '-json')).stdout);
    return Object.fromEntries(Object.entries<any>(outputs).map(([name, { value }]) => [name, value]));
  }
}

export function succeeded(result: Result) {
  if (result.code !== 0) throw new Error(`exit code ${result.code}: ${result.text.slice(-3000)}`);
  return result;
}
