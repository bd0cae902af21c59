// Finds a stack's servers, whichever project they are in.
import { groupBy } from '../../model/lists';
import { Client } from '../../openstack/client';
import { ifVisible } from '../../openstack/errors';
import { Server } from '../../openstack/nova';

export interface FoundServers {
  readonly servers: Server[];
  /** Set when the servers' project is not that of the credentials. */
  readonly otherProject?: string;
}

/** Looks in the named project. Without one, in that of the credentials, and then in all that they may see. */
export async function findServers(
  client: Client,
  names: string[],
  projectName?: string,
): Promise<FoundServers> {
  const wanted = new Set(names);
  const isWanted = ({ name }: Server): boolean => wanted.has(name);
  const name = sharedStart(names);
  const [own, project] = [await client.project(), await client.project(projectName)];
  if (project && project.id !== own?.id) {
    const servers = await client.nova.servers({ name, allProjects: true, projectId: project.id });
    return { servers: servers.filter(isWanted), otherProject: project.id };
  }

  const servers = (await client.nova.servers({ name })).filter(isWanted);
  if (servers.length > 0 || projectName) return { servers };
  const anywhere =
    (await ifVisible(client.nova.servers({ name, allProjects: true })))?.filter(isWanted) ?? [];
  const projects = [...groupBy(anywhere, ({ projectId }) => projectId).keys()];
  if (projects.length <= 1) return { servers: anywhere, otherProject: projects[0] };
  throw new Error(
    `several projects have servers of these names: give --project one of ${projects.join(', ')}`,
  );
}

/** A pattern for what all the names start with, which spares a listing of the whole cloud. */
function sharedStart(names: string[]): string {
  let start = /^[\w-]*/.exec(names[0])![0];
  for (const name of names) while (!name.startsWith(start)) start = start.slice(0, -1);
  return start && `^${start}`;
}
