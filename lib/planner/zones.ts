import type { Cloud } from '../model/cloud';
import type { MachineRequest } from '../model/request';
import { didYouMean } from '../model/suggest';
import type { Findings } from './findings';
import type { Pool } from './pools';

/** The machine's zone, without the host that `zone:host` forces. */
export function zoneOf(machine: Pick<MachineRequest, 'zone'>): string | undefined {
  return machine.zone?.split(':')[0] || undefined;
}

export function checkZones({ zones }: Cloud, pools: readonly Pool[], findings: Findings): void {
  if (!zones) return;
  const known = new Set(zones.map(({ name }) => name));
  for (const pool of pools) {
    for (const zone of new Set(pool.machines.map(zoneOf))) {
      if (zone === undefined || known.has(zone)) continue;
      findings.error(
        [pool],
        `${pool.id}: the inventory has no zone "${zone}"${didYouMean(zone, known)}. Correct it, or refresh the inventory with \`openstack-pools pull\``,
      );
    }
  }
}
