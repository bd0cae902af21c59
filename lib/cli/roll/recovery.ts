// What a replacement can lose on the way, and how a roll gets it back.
import { Refusal } from '../errors';
import { Machine } from '../synthesis';
import { Job } from './agenda';
import { Journal, Started } from './journal';
import { Plan } from './plan';
import { Terraform, TerraformError } from './terraform';

/** What to note down before a machine's server is deleted. */
export function startOf({ machine, replace }: Job, plan: Plan): Started {
  const staying = (machine.ports ?? []).filter(({ address }) => !replace.includes(address));
  return {
    oldIds: Object.fromEntries(replace.map((address) => [address, plan.live(address)?.id ?? ''])),
    addresses: Object.fromEntries(
      staying.map(({ address }) => [address, plan.live(address)?.all_fixed_ips ?? []]),
    ),
  };
}

/** Arguments that give a port its old addresses again. Nova deletes a port with its server if it made that port. */
export function lostPorts(jobs: readonly Job[], plan: Plan, journal: Journal): Record<string, object> {
  const kept = jobs.flatMap(({ machine }) => Object.entries(journal.started[machine.name]?.addresses ?? {}));
  const lost = kept.filter(
    ([port, addresses]) =>
      !plan.live(port) && addresses.length > 0 && plan.changes.some(({ address }) => address === port),
  );
  return Object.fromEntries(
    lost.map(([port, addresses]) => [
      port,
      { fixed_ip: addresses.map((address) => ({ ip_address: address })) },
    ]),
  );
}

/** Gives up the addresses that Neutron would not grant, as on another project's network. Returns their ports. */
export function dropForbiddenAddresses({ errors }: TerraformError, journal: Journal): string[] {
  const forbidden = errors.filter(({ summary }) => summary.includes('rule:create_port:fixed_ips'));
  const dropped: string[] = [];
  for (const { addresses } of Object.values(journal.started)) {
    for (const port of Object.keys(addresses).filter((key) =>
      forbidden.some(({ address }) => address === key),
    )) {
      delete addresses[port];
      dropped.push(port);
    }
  }
  return dropped;
}

/** Whether all that went wrong is that Nova could not build servers of these jobs. */
export function isBuildFailure({ errors }: TerraformError, jobs: readonly Job[]): boolean {
  return (
    errors.length > 0 &&
    errors.every(
      ({ address, summary }) =>
        summary.includes("unexpected state 'ERROR'") &&
        jobs.some(({ machine }) => machine.address === address),
    )
  );
}

/** Imports what Terraform asked for, and was killed before it could record. Returns whether there was any. */
export async function importUnrecorded(
  terraform: Terraform,
  { machine }: Job,
  plan: Plan,
  survey: () => Promise<Plan>,
): Promise<boolean> {
  const found = unrecorded(machine, plan);
  if (!found) return false;
  const [address, id] = found;
  if (plan.isStale(address)) await terraform.forget(address);
  await terraform.import(address, id);
  const name = address === machine.address ? (await survey()).live(address)?.name : undefined;
  if (name === undefined || name === machine.name) return true;
  await terraform.forget(address);
  throw new Refusal(`the server ${name} (${id}) has taken the port of ${machine.name}: detach it there`);
}

function unrecorded(machine: Machine, plan: Plan): [address: string, id: string] | undefined {
  const { address, ports, dataVolumes = [] } = machine;
  const server = plan.live(address);
  if (!server) {
    const holder = plan.live(ports?.[0].address)?.device_id;
    return holder ? [address, holder] : undefined;
  }
  for (const { address: volume, attachment } of dataVolumes) {
    const live = plan.live(volume);
    const isAttached = live?.attachment?.some(({ instance_id }) => instance_id === server.id);
    if (attachment && isAttached && !plan.live(attachment)) return [attachment, `${server.id}/${live!.id}`];
  }
  return undefined;
}
