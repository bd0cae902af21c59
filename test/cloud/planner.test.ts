// Seeded scenarios that end right at the planner's limit: the last fleet that it accepts must deploy, and
// the first that it refuses must fail.
import * as fs from 'node:fs';
import * as path from 'node:path';
import { Cluster, Inventory, Network, PinMethod, Placement, ServerGroupPolicy } from 'cdktf-openstack-pools';
import fc from 'fast-check';
import pLimit from 'p-limit';
import { admin, listNodes, newTenant, novaPoll, patchNode, rememberNodes, serversOf } from './support/lab';
import { succeeded, Workspace } from './support/workspace';

// The lab never powers a node on, so Nova's periodic check may stop a server that it has built.
const BUILT = /^(ACTIVE|SHUTOFF)$/;
// Placement can grant one node to two servers that start together, and the loser then runs out of hosts.
const NO_HOST = /No valid host|Exhausted all hosts/;

type Side = 'accepted' | 'refused';

/** Pools, and the order in which they grow by one machine, as indexes into them. */
interface Recipe {
  flavor: string;
  placements: Placement[];
  growth: number[];
}

class Scenario {
  private readonly inventory: string;
  private recipe!: Recipe;
  private size = 0;
  private refusal?: string;

  private constructor(
    private readonly name: string,
    private readonly side: Side,
    private readonly space: Workspace,
  ) {
    this.inventory = path.join(space.dir, 'inventory.json');
  }

  /** Takes the first recipe of the seed that reaches the limit without a warning. */
  static async find(
    seed: number,
    side: Side,
    recipes: fc.Arbitrary<Recipe>,
    quotas?: Record<string, number>,
  ) {
    const tenant = await newTenant();
    const scenario = new Scenario(`limit${seed}`, side, new Workspace(tenant));
    if (quotas) await admin.call('PUT', 'nova', `/os-quota-sets/${tenant.projectId}`, { quota_set: quotas });
    succeeded(await scenario.space.cli('pull', '--os-cloud', quotas ? 'owner' : 'admin'));
    if (
      !fc.sample(recipes, { seed, numRuns: 100, unbiased: true }).some((each) => scenario.growToLimit(each))
    ) {
      throw new Error(`no recipe of seed ${seed} reaches the limit`);
    }
    return scenario;
  }

  private growToLimit(recipe: Recipe) {
    this.recipe = recipe;
    for (this.size = 0; this.size < recipe.growth.length; this.size++) {
      this.refusal = this.refusalOf(this.size + 1);
      if (this.refusal) break;
    }
    if (!this.refusal || new Set(recipe.growth.slice(0, this.size)).size < recipe.placements.length)
      return false;
    // A machine that is left without a pin fails whether or not the planner was right.
    if (this.side === 'refused' && recipe.placements[recipe.growth[this.size]]._pinned) return false;
    this.synth(this.size, true);
    const { annotations } = this.read('../../manifest.json').stacks.test;
    return annotations.length === 0;
  }

  private refusalOf(size: number) {
    try {
      this.synth(size, true);
      return undefined;
    } catch (error) {
      return (error as Error).message;
    }
  }

  private synth(size: number, withInventory: boolean) {
    const { flavor, placements, growth } = this.recipe;
    this.space.synth((stack, adminProvider) => {
      const cluster = new Cluster(stack, 'cluster', {
        name: this.name,
        image: 'lab-image',
        network: Network.fromName('lab-net'),
        inventory: withInventory ? Inventory.fromFile(this.inventory) : undefined,
        flavorProvider: adminProvider(),
      });
      placements.forEach((placement, i) => {
        const replicas = growth.slice(0, size).filter((pool) => pool === i).length;
        if (replicas > 0) cluster.addWorkerPool(`p${i}`, { flavor, replicas, placement });
      });
    });
  }

  private read(file: string) {
    return JSON.parse(fs.readFileSync(path.join(this.space.stackDir, file), 'utf8'));
  }

  async pin() {
    succeeded(await this.space.cli('pin', '--os-cloud', 'admin', '--wait', '0'));
  }

  expectDeployment() {
    return this.deploy().finally(() => this.remove());
  }

  expectFailure(ourReason: RegExp, novasReason: RegExp) {
    return this.fail(ourReason, novasReason).finally(() => this.remove());
  }

  private async deploy() {
    const planned = this.read('placement.json').machines;
    this.synth(this.size, true);
    await this.space.apply();
    expect(await serversOf(this.space.owner)).toMatchObject(
      planned.map(({ name, node }) => ({
        name,
        status: expect.stringMatching(BUILT),
        ...(node && { nodeUuid: node.uuid }),
      })),
    );
    if (!planned.some(({ node }) => node)) return;

    succeeded(await this.space.cli('pull', '--os-cloud', 'admin'));
    this.synth(this.size, true);
    const seats = (machines) => machines.map(({ name, node }) => [name, node]);
    expect(seats(this.read('placement.json').machines)).toEqual(seats(planned));
  }

  private async fail(ourReason: RegExp, novasReason: RegExp) {
    expect(this.refusal).toMatch(ourReason);
    this.synth(this.size + 1, false);
    const { code, text } = await this.space.terraform('apply', '-auto-approve');
    const servers = await serversOf(this.space.owner);
    expect(code).toBe(1);
    // A listing leaves out the fault of a server that never reached a host.
    const failed = servers.find(({ status }) => status === 'ERROR');
    const fault = failed && (await admin.get('nova', `/servers/${failed.id}`)).server.fault.message;
    expect(fault ?? text).toMatch(novasReason);
    expect(servers.some(({ status }) => BUILT.test(status))).toBe(true);
  }

  // Through the APIs, which is much faster than a destroy.
  private async remove() {
    const remove = async (service: 'nova' | 'neutron', kind: string, query: string) => {
      const [records] = Object.values<any[]>(await admin.get(service, `/${kind}${query}`));
      const ours = records.filter(({ name }) => name.startsWith(`${this.name}-`));
      await Promise.all(ours.map(({ id }) => admin.call('DELETE', service, `/${kind}/${id}`)));
    };
    await remove('nova', 'servers', '?all_tenants=1');
    await remove('nova', 'flavors', '?is_public=None');
    await remove('nova', 'os-server-groups', '?all_projects=1');
    await remove('neutron', 'ports', `?project_id=${this.space.owner.projectId}`);
  }
}

/** Lets both finish, so that nothing is still deploying when a failure starts the clean-up. */
async function both(...checks: Promise<void>[]) {
  await Promise.allSettled(checks);
  await Promise.all(checks);
}

describe('virtual machines', () => {
  const growth = Array(6).fill(0);
  const spread = (policy: ServerGroupPolicy, flavor: string) =>
    fc
      .constantFrom('az1', 'az2', 'az3')
      .map((zone) => ({ flavor, placements: [Placement.spread({ policy, zones: [zone] })], growth }));

  test.concurrent.each([
    [
      'hosts',
      1,
      spread(ServerGroupPolicy.ANTI_AFFINITY, 'm1.small'),
      undefined,
      /which has 2 hosts/,
      NO_HOST,
    ],
    [
      'cores',
      3,
      spread(ServerGroupPolicy.DISABLED, 'm1.large'),
      { cores: 11 },
      /needs 12 cores/,
      /Quota exceeded for cores/,
    ],
    [
      'group members',
      5,
      spread(ServerGroupPolicy.SOFT_AFFINITY, 'm1.small'),
      { server_group_members: 1 },
      /has 2 members/,
      /too many servers in group/,
    ],
  ])('on both sides of the limit of %s', async (_, seed, recipes, quotas, ourReason, novasReason) => {
    const [accepted, refused] = await Promise.all([
      Scenario.find(seed, 'accepted', recipes, quotas),
      Scenario.find(seed + 1, 'refused', recipes, quotas),
    ]);
    await both(accepted.expectDeployment(), refused.expectFailure(ourReason, novasReason));
  });
});

describe('baremetal', () => {
  const pinned = fc
    .record({
      method: fc.constantFrom(PinMethod.CAPABILITY, PinMethod.RESOURCE_CLASS),
      selector: fc.constantFrom('', 'boot_mode=uefi', '!cpu_vt', 'disks>=2'),
      spreadBy: fc.constantFrom('rack', undefined),
    })
    .map(Placement.pinned);
  const unpinned = fc.constantFrom(
    Placement.spread({ policy: ServerGroupPolicy.DISABLED }),
    Placement.tagged({ capabilities: { boot_mode: 'uefi' } }),
    Placement.tagged({ capabilities: { disks: '>= 3' } }),
    Placement.tagged({ capabilities: { disks: '<or> 1 <or> 2' } }),
    Placement.tagged({ capabilities: { rack: 's!= r0' } }),
  );
  const recipes = (flavor: string) =>
    fc.record({
      flavor: fc.constant(flavor),
      placements: fc.tuple(pinned, fc.oneof(pinned, unpinned), unpinned),
      growth: fc.array(fc.nat(2), { minLength: 5, maxLength: 5 }),
    });

  /** Gives the nodes seeded racks and disks, and puts one in maintenance. */
  async function varyNodes(seed: number) {
    const nodes = (await listNodes()).slice(0, 8);
    const numbers = fc.sample(fc.integer({ min: 1, max: 4 }), {
      seed,
      numRuns: nodes.length,
      unbiased: true,
    });
    for (const [i, { uuid, properties }] of nodes.entries()) {
      const capabilities = [`rack:r${i % 2}`, `disks:${numbers[i]}`, properties.capabilities]
        .filter(Boolean)
        .join();
      await patchNode(uuid, {
        'properties/capabilities': capabilities,
        maintenance: i === seed % nodes.length,
      });
    }
  }

  const oneAtATime = pLimit(1);

  // The two classes have no node in common, so two scenarios run at once.
  test.concurrent.each([
    [10, 'bm.small', 'bm.large'],
    [12, 'bm.large', 'bm.small'],
    [14, 'bm.small', 'bm.large'],
  ])(
    'seed %i: the last %s fleet that fits deploys, and the first %s fleet that does not fails',
    (seed, fits, overflows) =>
      oneAtATime(async () => {
        const restoreNodes = await rememberNodes();
        try {
          await varyNodes(seed);
          const [accepted, refused] = await Promise.all([
            Scenario.find(seed, 'accepted', recipes(fits)),
            Scenario.find(seed + 1, 'refused', recipes(overflows)),
          ]);
          // In turn, or one would see the gap that the other has yet to fill.
          await accepted.pin();
          await refused.pin();
          await novaPoll();
          await both(accepted.expectDeployment(), refused.expectFailure(/free node/, NO_HOST));
        } finally {
          await restoreNodes();
        }
      }),
  );
});
