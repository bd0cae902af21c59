// Checks server groups by their policy in Nova, since a variable can override the one in the code.
import { groupBy } from '../../model/lists';
import { isUuid } from '../../model/names';
import { PlacedGroup, UNKNOWN_GROUP } from '../../model/placement';
import { DISABLED } from '../../model/policies';
import { Server, ServerGroup } from '../../openstack/nova';
import { Machine } from '../synthesis';
import { Finding, problem, UNCHECKED_GROUP, warning } from './finding';

/** `placed` has the server of each machine that has one. */
export function checkGroups(
  placed: Map<Machine, Server>,
  planned: readonly PlacedGroup[],
  groups: ServerGroup[],
): Finding[] {
  const byId = new Map([...placed.values()].map((server) => [server.id, server]));
  const membership = [...groupBy(placed, ([machine]) => machine.group)].flatMap(([name, members]) =>
    checkMembers(
      planned.find((group) => group.name === name) ?? { name },
      members.map(([, server]) => server),
      groups,
    ),
  );
  const policies = groups.flatMap((group) =>
    checkPolicy(
      group,
      group.members.flatMap((id) => byId.get(id) ?? []),
    ),
  );
  return [...membership, ...policies];
}

function checkMembers(planned: PlacedGroup, servers: Server[], groups: ServerGroup[]): Finding[] {
  const { name, policy, variable } = planned;
  if (name.endsWith(UNKNOWN_GROUP))
    return servers.map((server) => ({ level: 'unchecked', subject: server.name, message: UNCHECKED_GROUP }));
  const live = liveGroups(planned, servers, groups);
  if (live.length === 0 && policy === DISABLED) return [];
  if (live.length === 0 && variable) {
    return [warning(name, `Nova has no such group, which is right only if ${variable} is "disabled"`)];
  }
  const members = new Set(live.flatMap((group) => group.members));
  return servers
    .filter(({ id, status }) => !members.has(id) && status !== 'ERROR')
    .map((server) =>
      problem(server.name, `is not in its group ${name}: replace the server, as it cannot join later`),
    );
}

function liveGroups(
  { name, policy, variable }: PlacedGroup,
  servers: Server[],
  groups: ServerGroup[],
): ServerGroup[] {
  const own = groups.filter(({ projectId }) => projectId === servers[0].projectId);
  const named = groups.filter((group) => group.id === name || (group.name === name && own.includes(group)));
  if (named.length > 0 || isUuid(name) || policy === DISABLED) return named;
  // Nova cannot rename a group, so one that was renamed in the code, or adopted, has its old name.
  const [likeliest] = own
    .filter((group) => variable || !policy || group.policy === policy)
    .map((group) => ({ group, held: servers.filter(({ id }) => group.members.includes(id)).length }))
    .sort((a, b) => b.held - a.held);
  return likeliest?.held ? [likeliest.group] : [];
}

function checkPolicy({ name, policy, maxServerPerHost }: ServerGroup, members: Server[]): Finding[] {
  // Nova may break a soft policy, so that is worth knowing but is not wrong.
  const report = policy.startsWith('soft-') ? warning : problem;
  const hosts = [...groupBy(members, ({ hostId }) => hostId).values()];
  const names = (servers: Server[]): string =>
    servers
      .map((server) => server.name)
      .sort()
      .join(' and ');
  if (!policy.endsWith('anti-affinity')) {
    if (hosts.length <= 1) return [];
    return [
      report(
        name,
        `its members are on ${hosts.length} hosts, against ${policy}: ${hosts.map(names).join('; ')}`,
      ),
    ];
  }
  return hosts
    .filter((sharers) => sharers.length > maxServerPerHost)
    .map((sharers) =>
      report(
        name,
        `${names(sharers)} share ${sharers[0].host ?? 'a host'}, against ${policy}: migrate or replace one`,
      ),
    );
}
