// The user's `--before` and `--after` commands.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { isIpv6 } from '../../model/addresses';
import { Context } from '../context';
import { Refusal } from '../errors';
import { Machine } from '../synthesis';
import { isControlPlane } from './agenda';
import { Plan } from './plan';

export async function runHook(
  { terminal, env }: Context,
  option: '--before' | '--after',
  command: string,
  machine: Machine,
  plan: Plan,
): Promise<void> {
  terminal.note(`Running ${option} for ${machine.name}`);
  const addresses = plan.live(machine.ports?.[0].address)?.all_fixed_ips ?? [];
  const variables = {
    MACHINE_NAME: machine.name,
    MACHINE_ADDRESS: addresses.find((address) => !isIpv6(address)) ?? addresses[0] ?? '',
    MACHINE_FLOATING_IP: plan.live(machine.floatingIp)?.address ?? '',
    MACHINE_POOL: machine.pool,
    MACHINE_ROLE: isControlPlane(machine) ? 'control-plane' : 'worker',
  };
  // Its output goes to standard error, to keep the result clean.
  const child = spawn(command, { shell: true, env: { ...env, ...variables }, stdio: ['inherit', 2, 2] });
  const [code, signal] = await once(child, 'close');
  if (code === 0) return;
  throw new Refusal(
    `${option} failed for ${machine.name} (${signal ?? `exit code ${code}`}): deal with the cause, and run the same command again to go on from there`,
  );
}
