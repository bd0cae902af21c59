// Runs Terraform or OpenTofu in a stack's folder.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import * as fs from 'node:fs';
import * as path from 'node:path';
import { Refusal } from '../errors';
import { Diagnostic, Plan } from './plan';

export interface TerraformSettings {
  readonly binary: string;
  readonly dir: string;
  readonly scratch: string;
  readonly env: NodeJS.ProcessEnv;
  /** The `-var` and `-var-file` arguments. */
  readonly variables: readonly string[];
  /** Once aborted, no further command starts. */
  readonly signal: AbortSignal;
}

export interface DataSource {
  /** What to call it in a message. */
  readonly label: string;
  readonly type: string;
  readonly values: object;
}

export class TerraformError extends Refusal {
  constructor(
    command: string,
    readonly errors: readonly Diagnostic[],
    plainText: readonly string[],
  ) {
    const lines = errors.flatMap(({ summary, detail, address }) => [
      address ? `${address}: ${summary}` : summary,
      ...(detail?.split('\n') ?? []),
    ]);
    super(
      `${command} failed: deal with the cause, and run the same command again`,
      [...lines, ...plainText].filter(Boolean),
    );
  }
}

// The apply of a killed roll may still hold the lock.
const UNATTENDED = ['-input=false', '-lock-timeout=2m'];
const OVERRIDE_FILE = 'roll_override.tf.json';
const LOOKUP_FILE = 'roll_lookups.tf.json';
const LOOKUP_SWITCH = 'openstack_pools_roll_lookups';

export class Terraform {
  private readonly planFile: string;

  constructor(private readonly settings: TerraformSettings) {
    this.planFile = path.join(settings.scratch, 'plan');
  }

  async init(): Promise<void> {
    fs.rmSync(path.join(this.settings.dir, LOOKUP_FILE), { force: true });
    await this.run('init', '-input=false');
  }

  /** Saves a plan for `apply`. `overrides` holds arguments, by resource address, for this plan only. */
  async plan(replace: readonly string[], overrides: Record<string, object> = {}): Promise<Plan> {
    const overrideFile = path.join(this.settings.dir, OVERRIDE_FILE);
    const resource: Record<string, Record<string, object>> = {};
    for (const [address, values] of Object.entries(overrides)) {
      const [type, name] = address.split('.');
      (resource[type] ??= {})[name] = values;
    }
    try {
      fs.writeFileSync(overrideFile, JSON.stringify(Object.keys(resource).length ? { resource } : {}));
      const replacing = replace.map((address) => `-replace=${address}`);
      const { variables } = this.settings;
      const log = await this.run(
        'plan',
        '-json',
        ...UNATTENDED,
        `-out=${this.planFile}`,
        ...variables,
        ...replacing,
      );
      const [json] = records(await this.run('show', '-json', this.planFile));
      return new Plan(json, diagnostics(log));
    } finally {
      fs.rmSync(overrideFile, { force: true });
    }
  }

  /** Reads data sources that the stack does not have, and returns those that fail. The saved plan stays. */
  async read(
    sources: readonly DataSource[],
    replace: readonly string[],
  ): Promise<{ source: DataSource; reason: string }[]> {
    const file = path.join(this.settings.dir, LOOKUP_FILE);
    const data: Record<string, Record<string, object>> = {};
    // The switch is off in any other plan, so a file that a kill leaves behind reads nothing.
    const variable = { [LOOKUP_SWITCH]: { type: 'bool', default: false } };
    for (const [index, { type, values }] of sources.entries())
      (data[type] ??= {})[`roll_lookup_${index}`] = { ...values, count: `\${var.${LOOKUP_SWITCH} ? 1 : 0}` };
    try {
      fs.writeFileSync(file, JSON.stringify({ variable, data }));
      // Not with -target, which Terraform refuses while a rename is pending.
      const replacing = replace.map((address) => `-replace=${address}`);
      await this.run(
        'plan',
        '-json',
        ...UNATTENDED,
        ...this.settings.variables,
        `-var=${LOOKUP_SWITCH}=true`,
        ...replacing,
      );
      return [];
    } catch (error) {
      const failures = (error instanceof TerraformError ? error.errors : []).flatMap(
        ({ address, summary }) => {
          const index = /\.roll_lookup_(\d+)\[0]$/.exec(address ?? '')?.[1];
          return index ? { source: sources[Number(index)], reason: summary } : [];
        },
      );
      if (failures.length === 0) throw error;
      return failures;
    } finally {
      fs.rmSync(file, { force: true });
    }
  }

  /** Applies the plan that was saved last. */
  async apply(): Promise<void> {
    await this.run('apply', '-json', ...UNATTENDED, this.planFile);
  }

  async import(address: string, id: string): Promise<void> {
    await this.run('import', ...UNATTENDED, ...this.settings.variables, address, id);
    // An import records no dependencies, so a later removal would delete the root volume before its server.
    await this.run(
      'apply',
      '-refresh-only',
      '-auto-approve',
      '-json',
      ...UNATTENDED,
      ...this.settings.variables,
    );
  }

  async forget(address: string): Promise<void> {
    await this.run('state', 'rm', address);
  }

  // Output goes to files: with pipes, a kill of this process would kill Terraform before it has saved its state.
  private async run(...args: string[]): Promise<string> {
    const { binary, dir, scratch, env, signal } = this.settings;
    signal.throwIfAborted();
    const files = ['stdout', 'stderr'].map((name) => path.join(scratch, name));
    const descriptors = files.map((file) => fs.openSync(file, 'w'));
    const flagsAt = args[0] === 'state' ? 2 : 1;
    const child = spawn(binary, args.toSpliced(flagsAt, 0, '-no-color'), {
      cwd: dir,
      env,
      stdio: ['ignore', ...descriptors],
    });
    for (const descriptor of descriptors) fs.closeSync(descriptor);
    const [code] = await once(child, 'close').catch((error: NodeJS.ErrnoException) => {
      throw new Refusal(`cannot run ${binary} (${error.code}): install it, or name another with --binary`);
    });
    const [stdout, stderr] = files.map((file) => fs.readFileSync(file, 'utf8'));
    if (code === 0) return stdout;
    signal.throwIfAborted();
    const errors =
      args[0] === 'show' ? [] : diagnostics(stdout).filter(({ severity }) => severity === 'error');
    throw new TerraformError(`${path.basename(binary)} ${args[0]}`, errors, stderr.split('\n'));
  }
}

function records(output: string): object[] {
  return output
    .split('\n')
    .filter((line) => /^\{".*\}\s*$/s.test(line))
    .map((line) => JSON.parse(line));
}

function diagnostics(output: string): Diagnostic[] {
  return records(output).flatMap((record) => (record as { diagnostic?: Diagnostic }).diagnostic ?? []);
}
