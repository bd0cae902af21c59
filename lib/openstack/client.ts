import { Settings } from './clouds-file';
import { hasStatus, ifVisible } from './errors';
import { Ironic } from './ironic';
import { Nova } from './nova';
import { Session } from './session';

export interface Project {
  readonly id: string;
  readonly name: string;
}

/** One cloud, as one user. */
export class Client {
  readonly session: Session;
  readonly ironic: Ironic;
  readonly nova: Nova;

  constructor(settings: Settings, env: NodeJS.ProcessEnv, log: (line: string) => void) {
    this.session = new Session(settings, env, log);
    this.ironic = new Ironic(this.session);
    this.nova = new Nova(this.session);
  }

  /** The project of that name or id, or else that of the credentials, if they have one. */
  async project(nameOrId?: string): Promise<Project | undefined> {
    const own = (await this.session.login()).project;
    if (nameOrId === undefined || nameOrId === own?.id || nameOrId === own?.name) return own;
    const path = `/projects/${encodeURIComponent(nameOrId)}`;
    const byId = await ifVisible(this.session.get<{ project: Project }>('Keystone', path));
    if (byId) return byId.project;
    const query = { name: nameOrId };
    const named = await ifVisible(
      this.session.get<{ projects: Project[] }>('Keystone', '/projects', { query }),
    );
    if (!named)
      throw new Error(`these credentials may not look up the project "${nameOrId}": use an admin's`);
    if (named.projects.length === 1) return named.projects[0];
    const ids = named.projects.map(({ id }) => id).join(', ');
    throw new Error(
      ids
        ? `several projects are named "${nameOrId}": give one of the ids ${ids}`
        : `there is no project "${nameOrId}": "openstack project list" shows them`,
    );
  }

  /** Whether Placement knows yet that a node is of a class, given in Placement's spelling. */
  async placementHas(nodeUuid: string, resourceClass: string): Promise<boolean> {
    const path = `/resource_providers/${encodeURIComponent(nodeUuid)}/inventories`;
    try {
      const { inventories } = await this.session.get<{ inventories: object }>('Placement', path);
      return resourceClass in inventories;
    } catch (error) {
      // Nova has not polled the node at all yet.
      if (hasStatus(error, 404)) return false;
      throw error;
    }
  }

  close(): Promise<void> {
    return this.session.close();
  }
}
