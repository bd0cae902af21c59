import * as path from 'node:path';
import pLimit from 'p-limit';
import { countOf } from '../../model/count';
import { didYouMean } from '../../model/suggest';
import { portsOf, volumesOf } from '../../openstack/belongings';
import { Client } from '../../openstack/client';
import { Server, ServerGroup } from '../../openstack/nova';
import { readImports, writeImports } from '../adopt/files';
import { called, Findings } from '../adopt/findings';
import { adoptGroup } from '../adopt/groups';
import { adoptPorts, adoptVolumes } from '../adopt/machine';
import { Mapping, readMapping } from '../adopt/mapping';
import { Context } from '../context';
import { readDeclarations } from '../declarations';
import { Refusal } from '../errors';
import { ADOPTION_FILE, oneStack } from '../one-stack';
import { Result } from '../runner';
import { Machine, Stack, SynthesisOptions } from '../synthesis';

interface Options extends SynthesisOptions {
  readonly map?: string[];
  readonly mapFile?: string;
  readonly project?: string;
  readonly dryRun?: boolean;
}

const CONCURRENCY = 8;

export async function run(context: Context, options: Options): Promise<Result> {
  const { terminal } = context;
  const { dryRun = false } = options;
  const stack = oneStack(options);
  const mapping = readMapping(stack, options.mapFile, options.map ?? []);
  const declared = readDeclarations(stack);
  const client = context.cloud();
  const live = await readProject(client, options.project);

  const findings = new Findings();
  const servers = findServers(stack, live.servers, mapping, findings);
  for (const { name, address } of servers.keys()) {
    if (!declared(address)?.lifecycle?.ignore_changes)
      findings.problems.push(`the first plan would replace ${name}: turn replaceOnChange off`);
  }
  await findBelongings(client, servers, mapping, findings);
  const groups = findGroups(stack, servers, live.groups, mapping, findings);
  if (findings.problems.length > 0) throw new Refusal('nothing was written', findings.problems);
  if (servers.size === 0) {
    throw new Refusal(
      'no live server is found for any machine: check the project, or give the names with --map MACHINE=SERVER',
      findings.warnings.slice(0, 3),
    );
  }

  // The machines of a stack with several providers are found in one run for each.
  const file = path.join(stack.dir, ADOPTION_FILE);
  const settled = new Set([...groups, ...[...servers.keys()].flatMap(addressesOf)]);
  const earlier = readImports(file).filter(({ to }) => declared(to) && !settled.has(to));
  const { imports, warnings } = findings;
  if (!dryRun) writeImports(file, [...earlier, ...imports]);

  terminal.table(
    ['ADDRESS', 'LIVE NAME', 'ID'],
    imports.map(({ to, name, id }) => [to, name, id]),
  );
  for (const warning of warnings) terminal.warn(warning);
  if (earlier.length > 0)
    terminal.print(`${file} keeps ${countOf(earlier.length, 'import')} from an earlier run.`);
  terminal.print(
    dryRun
      ? 'Nothing was written.'
      : `Wrote ${file}. Read the plan of "cdktf deploy", apply it, and then delete that file.`,
  );
  return { dryRun, file, imports, warnings };
}

async function readProject(
  client: Client,
  name?: string,
): Promise<{ servers: Server[]; groups: ServerGroup[] }> {
  const [own, project] = [await client.project(), await client.project(name)];
  const allProjects = project?.id !== own?.id;
  const [servers, groups] = await Promise.all([
    client.nova.servers({ allProjects, projectId: project?.id }),
    client.nova.serverGroups({ allProjects }),
  ]);
  return { servers, groups: groups.filter(({ projectId }) => projectId === project?.id) };
}

function findServers(
  { machines }: Stack,
  live: Server[],
  mapping: Mapping,
  findings: Findings,
): Map<Machine, Server> {
  const servers = new Map<Machine, Server>();
  for (const machine of machines) {
    const wanted = mapping.get(machine.name) ?? machine.name;
    const candidates = called(live, wanted);
    if (candidates.length === 0 && mapping.singles.has(machine.name)) {
      const hint = didYouMean(
        wanted,
        live.map(({ name }) => name),
      );
      findings.problems.push(
        `there is no server ${wanted}${hint} for ${machine.name}: correct the mapping, or check the project`,
      );
    } else if (candidates.length === 0)
      findings.warnings.push(`there is no server ${wanted}, so a deploy creates ${machine.name}`);
    const server = findings.only(machine.name, candidates);
    if (!server) continue;
    findings.add(machine.address, server);
    servers.set(machine, server);
  }
  return servers;
}

async function findBelongings(
  client: Client,
  servers: Map<Machine, Server>,
  mapping: Mapping,
  findings: Findings,
): Promise<void> {
  const limit = pLimit(CONCURRENCY);
  const readings = [...servers].map(([machine, server]) =>
    limit(async () => ({
      machine,
      server,
      ports: await portsOf(client, server.id, machine.floatingIp !== undefined),
      volumes: await volumesOf(client, server.id),
    })),
  );
  for (const { machine, server, ports, volumes } of await Promise.all(readings)) {
    adoptPorts(machine, ports, mapping, findings);
    adoptVolumes(machine, server, volumes, mapping, findings);
  }
}

/** Returns the addresses of the groups that it has looked for. */
function findGroups(
  stack: Stack,
  servers: Map<Machine, Server>,
  live: ServerGroup[],
  mapping: Mapping,
  findings: Findings,
): string[] {
  return (stack.placement.groups ?? []).flatMap(({ address, ...group }) => {
    const memberIds = [...servers].flatMap(([machine, { id }]) => (machine.group === group.name ? id : []));
    if (
      !address ||
      (memberIds.length === 0 && !mapping.has(address) && called(live, group.name).length === 0)
    )
      return [];
    adoptGroup({ ...group, address }, memberIds, live, mapping, findings);
    return address;
  });
}

function addressesOf({
  address,
  ports = [],
  rootVolume,
  dataVolumes = [],
  floatingIp,
}: Machine): (string | undefined)[] {
  const volumes = dataVolumes.flatMap((volume) => [volume.address, volume.attachment]);
  return [address, ...ports.map((port) => port.address), rootVolume?.address, ...volumes, floatingIp];
}
