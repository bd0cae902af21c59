import * as fs from 'node:fs';
import * as os from 'node:os';
import * as path from 'node:path';
import { App, TerraformStack } from 'cdktf';
import { Cluster, ClusterProps, Network, openstack, PoolOptions } from 'cdktf-openstack-pools';

export const BASE = { image: 'ubuntu', network: Network.fromName('net') };
export const UUID = '0b1f3a52-6c1d-4e0a-9f77-2f6f0c1d2e3a';

export function newStack(app: App, id: string, provider = {}) {
  const stack = new TerraformStack(app, id);
  new openstack.OpenstackProvider(stack, 'openstack', provider);
  return stack;
}

export function newCluster(scope, props: Partial<ClusterProps> = {}) {
  return new Cluster(scope, props.name ?? 'cluster', { name: 'prod', ...BASE, ...props });
}

/** Synthesizes an app whose first stack is `test`, and reads what it wrote. */
export function synth(define: (stack: TerraformStack, app: App) => unknown) {
  const outdir = fs.mkdtempSync(path.join(os.tmpdir(), 'pools-'));
  try {
    const app = new App({ outdir });
    define(newStack(app, 'test'), app);
    app.synth();
    const read = (file: string) =>
      fs.existsSync(path.join(outdir, file)) && JSON.parse(fs.readFileSync(path.join(outdir, file), 'utf8'));
    const stacks = Object.entries<any>(read('manifest.json').stacks).map(([id, { annotations }]) => {
      const json = read(`stacks/${id}/cdk.tf.json`);
      // The comment holds the construct's path, which Terraform never reads.
      const of = (type: string): Record<string, any> =>
        Object.fromEntries(
          Object.entries<any>(json.resource?.[`openstack_${type}`] ?? {}).map(
            ([name, { '//': _, ...rest }]) => [name, rest],
          ),
        );
      const warnings: string[] = annotations.map(({ message }) => message);
      return {
        id,
        json,
        of,
        warnings,
        placement: read(`stacks/${id}/placement.json`),
        servers: of('compute_instance_v2'),
        groups: of('compute_servergroup_v2'),
      };
    });
    return {
      ...stacks.find(({ id }) => id === 'test')!,
      stacks: Object.fromEntries(stacks.map((stack) => [stack.id, stack])),
    };
  } finally {
    fs.rmSync(outdir, { recursive: true });
  }
}

/** One worker pool, `prod-a`. */
export function synthPool(options: Partial<PoolOptions> = {}, cluster: Partial<ClusterProps> = {}) {
  return synth((stack) =>
    newCluster(stack, cluster).addWorkerPool('a', { flavor: 'small', replicas: 3, ...options }),
  );
}

export function synthControlPlane(options: Partial<PoolOptions> = {}) {
  return synth((stack) => newCluster(stack).addControlPlane({ flavor: 'small', replicas: 3, ...options }));
}
