import * as fs from 'node:fs';
import * as path from 'node:path';
import { Cluster, Network } from 'cdktf-openstack-pools';
import { TerraformStack } from 'cdktf';
import { serversOf } from '../support/lab';
import { succeeded, Workspace } from '../support/workspace';

export const LOG_HOOKS = [
  ['--before', 'echo "before $MACHINE_NAME $MACHINE_ADDRESS" >> hooks.log'],
  ['--after', 'echo "after $MACHINE_NAME $MACHINE_ADDRESS" >> hooks.log'],
].flat();

export function labCluster(stack: TerraformStack, props: object = {}) {
  const network = Network.fromName('lab-net');
  return new Cluster(stack, 'cluster', { name: 'c', image: 'lab-image', network, ...props });
}

/** A project whose cluster is live. */
export class LiveProject extends Workspace {
  async json(...args: string[]) {
    return JSON.parse(succeeded(await this.cli(...args, '--json')).stdout);
  }

  /** A field of each server, by name. */
  async each(read: (server: any) => unknown = ({ id }) => id): Promise<Record<string, any>> {
    return Object.fromEntries((await serversOf(this.owner)).map((server) => [server.name, read(server)]));
  }

  addresses() {
    return this.each(({ addresses }) => addresses['lab-net'][0].addr);
  }

  /** The names of the servers that are not the ones of an earlier `each()`. */
  async renewedSince(ids: Record<string, string>) {
    return Object.entries(await this.each()).flatMap(([name, id]) => (id === ids[name] ? [] : name));
  }

  hookLog() {
    return fs.readFileSync(path.join(this.dir, 'hooks.log'), 'utf8').trim().split('\n');
  }

  async expectSettled(...args: string[]) {
    const { changes, text } = await this.plan(...args);
    expect(changes).toEqual({});
    expect(text).not.toContain('Outdated');
    const left = [...fs.readdirSync(this.dir), ...fs.readdirSync(this.stackDir)];
    expect(left.filter((name) => name.includes('roll'))).toEqual([]);
  }

  /** Frees the hosts, faster than a destroy would. */
  async deleteServers() {
    for (const id of Object.values(await this.each()))
      await this.owner.call('DELETE', 'nova', `/servers/${id}`);
  }
}
