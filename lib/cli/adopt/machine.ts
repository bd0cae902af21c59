// Matches what is attached to a live server with what the code gives its machine.
import { PlacedPort } from '../../model/placement';
import { LivePort, LiveVolume } from '../../openstack/belongings';
import { Machine } from '../synthesis';
import { called, Findings, listed, Named } from './findings';
import { Mapping } from './mapping';

export function adoptPorts(machine: Machine, live: LivePort[], mapping: Mapping, findings: Findings): void {
  const placed = machine.ports ?? [];
  const isOn = (port: LivePort, { network }: PlacedPort): boolean =>
    network === port.networkId || network === port.networkName;
  const unclaimed = live.filter((port) => !placed.some((wanted) => isOn(port, wanted)));
  const taken = new Set<LivePort>();
  for (const wanted of placed) {
    const { address, key, network } = wanted;
    const given = mapping.get(address);
    const onNetwork = network === undefined ? unclaimed : live.filter((port) => isOn(port, wanted));
    const candidates = given === undefined ? onNetwork : called(live, given);
    const port = findings.only(address, candidates);
    if (candidates.length === 0) {
      const lack = `${machine.name} has no port ${given ?? `on ${network ?? 'its network'}`}`;
      if (key === undefined || given)
        findings.problems.push(`${lack}: correct the pool's network, or choose with --map ${address}=ID`);
      else findings.warnings.push(`${lack}: one is created, and attached when the machine is replaced`);
    }
    if (!port) continue;
    taken.add(port);
    findings.add(address, port);
    // Neutron does not record who made a port, but Nova gives its own no name.
    if (!port.name) {
      findings.warnings.push(
        `Nova seems to have made the port of ${machine.name} (${port.addresses.join(', ')}), and deletes it with the server: only "openstack-pools roll" keeps that address, and only where this project may choose addresses`,
      );
    }
    if (key !== undefined || !machine.floatingIp) continue;
    // A port has one floating IP for each of its IPv4 addresses, and the code has one in all.
    for (const id of port.floatingIpIds.slice(0, 1)) findings.add(machine.floatingIp, { id, name: '' });
  }
  for (const { id, networkName } of live.filter((port) => !taken.has(port)))
    findings.warnings.push(
      `${machine.name} has a port on ${networkName} (${id}) that the code lacks: a replacement will not have it`,
    );
}

export function adoptVolumes(
  machine: Machine,
  server: Named,
  live: LiveVolume[],
  mapping: Mapping,
  findings: Findings,
): void {
  const { name, rootVolume, dataVolumes = [] } = machine;
  const root = live.find(({ isRoot }) => isRoot);
  if (root && rootVolume) findings.add(rootVolume.address, root);
  else if (root)
    findings.warnings.push(
      `${name} boots from a volume, and the code has no rootVolume: a replacement boots from local disk`,
    );
  else if (rootVolume)
    findings.warnings.push(
      `${name} boots from local disk: its root volume is created, and used once it is replaced`,
    );

  const data = live.filter((volume) => volume !== root);
  const byName = dataVolumes.map((volume) => called(data, mapping.get(volume.address) ?? volume.name));
  const rest = data.filter((volume) => !byName.flat().includes(volume));
  const taken = new Set<LiveVolume>();
  for (const [index, { address, attachment }] of dataVolumes.entries()) {
    const given = mapping.get(address);
    const candidates = byName[index];
    if (candidates.length === 0 && given)
      findings.problems.push(`${name} has no volume ${given}: correct the mapping`);
    // No guess: an attached volume may be someone else's, such as a CSI driver's, and the stack would own it.
    else if (candidates.length === 0 && rest.length > 0)
      findings.problems.push(
        `${name} has no volume named ${dataVolumes[index].name}, but has ${listed(rest, 'and')}: choose with --map ${address}=ID. If none is that volume, add it to the code after the adoption`,
      );
    else if (candidates.length === 0)
      findings.warnings.push(`${name} has no volume for ${address}: an empty one is created`);
    const volume = findings.only(address, candidates);
    if (!volume) continue;
    taken.add(volume);
    findings.add(address, volume);
    if (attachment) findings.add(attachment, { id: `${server.id}/${volume.id}`, name: '' });
  }
  for (const volume of data.filter((other) => !taken.has(other)))
    findings.warnings.push(
      `${name} has the volume ${volume.name || volume.id}, which the code lacks: a replacement will not have it`,
    );
}
