/** Where one machine and its root volume go. An absent part is left to the cloud. */
export interface FailureDomain {
  readonly zone?: string;
  readonly volumeZone?: string;
  readonly volumeType?: string;
}

/** Zips the lists by position, as OpenShift's installer does. The caller refuses unequal lengths. */
export function failureDomains(
  zones: string[],
  volumeZones: string[],
  volumeTypes: string[],
): FailureDomain[] {
  const length = Math.max(1, zones.length, volumeZones.length, volumeTypes.length);
  return Array.from({ length }, (_, index) => ({
    zone: inDomain(zones, index),
    volumeZone: inDomain(volumeZones, index),
    volumeType: inDomain(volumeTypes, index),
  }));
}

/** A list of one is repeated in every domain. */
export function inDomain(list: readonly string[], domain: number): string | undefined {
  return list.length === 1 ? list[0] : list[domain];
}

export function ordinalsOf(replicas: number, skipOrdinals: readonly number[]): number[] {
  const skipped = new Set(skipOrdinals);
  const ordinals: number[] = [];
  for (let ordinal = 0; ordinals.length < replicas; ordinal++)
    if (!skipped.has(ordinal)) ordinals.push(ordinal);
  return ordinals;
}

/** The further ordinals to skip so that no domain has two machines more than another. */
export function skipsThatBalance(
  replicas: number,
  skipOrdinals: readonly number[],
  domains: number,
): number[] {
  const skipped = new Set(skipOrdinals);
  const share = Math.floor(replicas / domains);
  const counts = new Array<number>(domains).fill(0);
  const further: number[] = [];
  let remainder = replicas % domains;
  for (let ordinal = 0, placed = 0; placed < replicas; ordinal++) {
    if (skipped.has(ordinal)) continue;
    const domain = ordinal % domains;
    if (counts[domain] > share || (counts[domain] === share && remainder === 0)) {
      further.push(ordinal);
      continue;
    }
    if (counts[domain]++ === share) remainder--;
    placed++;
  }
  return further;
}

/** An ordinal's position among all the ordinals of its zone, skipped ones included, so that it never shifts. */
export function slotInZone(domains: readonly FailureDomain[], ordinal: number): number {
  const index = ordinal % domains.length;
  const inZone = (domain: FailureDomain): boolean => domain.zone === domains[index].zone;
  const rounds = Math.floor(ordinal / domains.length);
  return rounds * domains.filter(inZone).length + domains.slice(0, index).filter(inZone).length;
}
