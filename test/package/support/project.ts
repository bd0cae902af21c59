import { spawnSync, SpawnSyncReturns } from 'node:child_process';
import { cpSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

export const ROOT = join(__dirname, '..', '..', '..');
export const CDKTF = ['cdktf@0.21', 'constructs@10'];

export function inDist(pattern: RegExp): string {
  const name = readdirSync(join(ROOT, 'dist')).find((file) => pattern.test(file));
  if (!name) throw new Error(`dist/ has nothing like ${pattern}`);
  return join(ROOT, 'dist', name);
}

export function run(cwd: string, program: string, args: string[], env = {}): SpawnSyncReturns<string> {
  const result = spawnSync(program, args, { cwd, env: { ...process.env, ...env }, encoding: 'utf8' });
  if (result.error) throw result.error;
  return result;
}

export function mustRun(cwd: string, program: string, args: string[], env = {}): string {
  const { status, stdout, stderr } = run(cwd, program, args, env);
  if (status !== 0) throw new Error(`${program} ${args.join(' ')} failed:\n${stdout}${stderr}`);
  return stdout;
}

/** What a synthesis wrote for one stack. */
export interface Stack {
  readonly terraform: any;
  readonly placement: any;
}

/** A user's folder outside the repository, with a copy of the examples. */
export class Project {
  /** The project that has the cdktf package of dist/ installed. */
  static reference(): Project {
    return new Project('reference');
  }

  static create(name: string): Project {
    const project = new Project(name);
    cpSync(join(ROOT, 'examples'), project.path('examples'), { recursive: true });
    writeFileSync(project.path('package.json'), '{}');
    return project;
  }

  private constructor(private readonly name: string) {}

  path(...parts: string[]): string {
    return join(process.env.PACKAGE_TEST_FOLDER!, this.name, ...parts);
  }

  read(...parts: string[]): string {
    return readFileSync(this.path(...parts), 'utf8');
  }

  run(program: string, ...args: string[]): string {
    return mustRun(this.path(), program, args);
  }

  install(...packages: string[]): void {
    this.run('npm', 'install', '--no-audit', '--no-fund', '--prefer-offline', ...packages);
  }

  /** The files that were installed for a package. */
  filesOf(name: string): string[] {
    const folder = this.path('node_modules', name);
    return readdirSync(folder, { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map((entry) => join(entry.parentPath, entry.name).slice(folder.length + 1));
  }

  synthesizeExample(file: string): Record<string, Stack> {
    return this.synthesize(
      process.execPath,
      '-r',
      require.resolve('sucrase/register/ts'),
      `examples/${file}`,
    );
  }

  /** Runs an app, and returns its stacks by name. */
  synthesize(program: string, ...args: string[]): Record<string, Stack> {
    rmSync(this.path('cdktf.out'), { recursive: true, force: true });
    mustRun(this.path(), program, args, { CDKTF_OUTDIR: 'cdktf.out' });
    const stacks = readdirSync(this.path('cdktf.out', 'stacks'));
    return Object.fromEntries(
      stacks.map((name) => [name, this.readStack(join('cdktf.out', 'stacks', name))]),
    );
  }

  private readStack(folder: string): Stack {
    // The path of the local state file is the one thing that depends on where the project is.
    const parse = (file: string) => JSON.parse(this.read(folder, file).replaceAll(this.path(), '.'));
    const hasMachines = existsSync(this.path(folder, 'placement.json'));
    return { terraform: parse('cdk.tf.json'), placement: hasMachines ? parse('placement.json') : undefined };
  }
}
