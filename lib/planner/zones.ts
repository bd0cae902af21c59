import type { Cloud } from '../model/cloud';
import type { MachineRequest } from '../model/request';
import { didYouMean } from '../model/suggest';
import type { Findings } from './findings';
import type { Pool } from './pools';

/** The machine's zone, without the host that `zone:host` forces. */
export function zoneOf(machine: Pick<MachineRequest, 'zone'>): string | undefined {
  return machine.zone?.split(':')[0] || undefined;
}

export function checkZones(cloud: Cloud, pools: readonly Pool[], findings: Findings): void {
  for (const pool of pools) {
    for (const message of unknownZones(cloud, pool.id, pool.machines.map(zoneOf)))
      findings.error([pool], message);
  }
}

/** An error for each of a pool's zones that the cloud lacks. */
export function unknownZones(
  { zones }: Cloud,
  pool: string,
  used: readonly (string | undefined)[],
): string[] {
  if (!zones) return [];
  const known = new Set(zones.map(({ name }) => name));
  return [...new Set(used)].flatMap((zone) =>
    zone === undefined || known.has(zone)
      ? []
      : `${pool}: the inventory has no zone "${zone}"${didYouMean(zone, known)}. Correct it, or refresh the inventory with \`openstack-pools pull\``,
  );
}
