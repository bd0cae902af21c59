// What both executables share: the global options, loading a command, errors and exit codes.
import { Command, CommanderError } from 'commander';
import { Context, GlobalOptions } from './context';
import { Refusal, UsageError } from './errors';
import { printable, Stream, Terminal } from './terminal';

/** The parts of `process` that a run uses. */
export interface Host {
  readonly env: NodeJS.ProcessEnv;
  readonly stdout: Stream;
  readonly stderr: Stream;
}

/** What a command returns, and `--json` prints. `ok: false` makes the exit code 1. */
export interface Result {
  readonly ok?: boolean;
  readonly [field: string]: unknown;
}

/** What `commands/<name>.ts` exports. */
interface CommandModule {
  run(context: Context, options: object, args: string[]): Result | Promise<Result>;
}

const EXIT = { done: 0, refused: 1, badUsage: 2 };

/** Runs the command that `args` selects, and returns the exit code. */
export async function runProgram(program: Command, args: string[], host: Host): Promise<number> {
  let exitCode = EXIT.done;
  addGlobalOptions(program);
  for (const command of [program, ...program.commands]) {
    command
      .exitOverride()
      .configureHelp({ showGlobalOptions: true })
      .configureOutput({
        writeOut: (text) => host.stdout.write(text),
        writeErr: (text) => host.stderr.write(text.split('\n').map(printable).join('\n')),
      });
    if (command.commands.length === 0)
      command.action(async () => void (exitCode = await execute(command, host)));
  }
  try {
    await program.parseAsync(args, { from: 'user' });
    return exitCode;
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    return error.exitCode === 0 ? EXIT.done : EXIT.badUsage;
  }
}

/** Runs a program as this process. */
export async function runAsProcess(program: Command): Promise<void> {
  // A reader that leaves early, such as `head`, must not stop a run between two writes.
  for (const stream of [process.stdout, process.stderr]) {
    stream.on('error', (error: NodeJS.ErrnoException) => {
      if (error.code !== 'EPIPE') throw error;
    });
  }
  process.exitCode = await runProgram(program, process.argv.slice(2), process);
}

function addGlobalOptions(program: Command): void {
  program
    .option('--os-cloud <name>', 'the entry of clouds.yaml to use (default: OS_CLOUD)')
    .option('--os-region-name <name>', 'the region to use (default: OS_REGION_NAME)')
    .option('--insecure', "do not check the cloud's TLS certificate")
    .option('--json', 'print the result as JSON')
    .option('--debug', 'log each request, and show stack traces');
}

async function execute(command: Command, host: Host): Promise<number> {
  const options = command.optsWithGlobals<GlobalOptions>();
  const terminal = new Terminal(host.stdout, host.stderr, options);
  const context = new Context(terminal, host.env, options);
  try {
    // eslint-disable-next-line @typescript-eslint/no-require-imports -- loaded late, so that --help is fast
    const { run } = require(`./commands/${command.name()}`) as CommandModule;
    const result = { ok: true, ...(await run(context, options, command.args)) };
    terminal.json(result);
    return result.ok ? EXIT.done : EXIT.refused;
  } catch (error) {
    report(error as Error, terminal);
    return error instanceof UsageError ? EXIT.badUsage : EXIT.refused;
  } finally {
    await context.close();
  }
}

function report(error: Error, terminal: Terminal): void {
  const details = error instanceof Refusal ? error.details : [];
  const [first, ...rest] = error.message.split('\n');
  terminal.note(`error: ${first}`);
  for (const detail of [...rest, ...details]) terminal.note(`  ${detail}`);
  for (const line of error.stack?.split('\n') ?? []) terminal.debug(line);
  terminal.json({ ok: false, error: error.message, details });
}
