// The page of `plan --html`, in Debian's Chromium. With PLAN_PICTURE set, it also saves the docs' picture there.
import * as fs from 'node:fs';
import * as path from 'node:path';
import { pathToFileURL } from 'node:url';
import { Cluster, Inventory, Network, Placement } from 'cdktf-openstack-pools';
import { Browser, chromium } from 'playwright-core';
import { admin } from './support/lab';
import { succeeded, Workspace } from './support/workspace';

const FLAGS = [
  '--disable-gpu',
  '--disable-quic',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
];

let browser: Browser;
beforeAll(async () => {
  const chromiumSandbox = process.getuid!() !== 0;
  browser = await chromium.launch({ executablePath: '/usr/bin/chromium', args: FLAGS, chromiumSandbox });
});
afterAll(() => browser.close());

/** Three racks of six nodes. */
function fleet(): any[] {
  const nodes = ['a', 'b', 'c'].flatMap((rack) =>
    [1, 2, 3, 4, 5, 6].map((slot): any => ({
      name: `node-${rack}${slot}`,
      capabilities: { rack },
      provisionState: 'available',
      ...(slot <= 2 ? { resourceClass: 'bm.large', cpus: 48 } : { resourceClass: 'bm.small', cpus: 24 }),
    })),
  );
  for (const [ordinal, index] of [0, 6, 12].entries()) nodes[index].capabilities.node = `prod-db-${ordinal}`;
  for (const [ordinal, index] of [2, 8, 14].entries())
    nodes[index].capabilities.node = `prod-storage-${ordinal}`;
  Object.assign(nodes[7], { maintenance: true, maintenanceReason: 'failed DIMM' });
  Object.assign(nodes[17], { provisionState: 'active', instanceName: 'ci-runner' });
  return nodes;
}

async function openPlan(nodes: object[]) {
  const workspace = new Workspace(admin);
  const inventory = Inventory.fromFile(
    workspace.write('inventory.json', JSON.stringify({ version: 1, nodes })),
  );
  workspace.synth((stack) => {
    const network = Network.fromName('lab-net');
    const cluster = new Cluster(stack, 'cluster', { name: 'prod', image: 'lab-image', network, inventory });
    const spread = Placement.spread({ zones: ['az1', 'az2', 'az3'] });
    const pinned = (resourceClass: string) => Placement.pinned({ spreadBy: 'rack', resourceClass });
    cluster.addControlPlane({ flavor: 'm1.medium', replicas: 3, placement: spread });
    cluster.addWorkerPool('web', { flavor: 'm1.large', replicas: 5, placement: spread });
    cluster.addWorkerPool('db', { flavor: 'bm.large', replicas: 3, placement: pinned('bm.large') });
    cluster.addWorkerPool('storage', { flavor: 'bm.small', replicas: 6, placement: pinned('bm.small') });
  });
  // The page is titled after the stack's folder.
  fs.renameSync(workspace.stackDir, path.join(workspace.stackDir, '../prod'));
  succeeded(await workspace.cli('plan', '--html', 'plan.html', '--output', 'cdktf.out/stacks/prod'));

  const page = await browser.newPage({ viewport: { width: 1180, height: 600 }, deviceScaleFactor: 1.5 });
  const events: string[] = [];
  page.on('request', (request) => events.push(path.basename(request.url())));
  page.on('console', (message) => events.push(message.text()));
  await page.goto(pathToFileURL(path.join(workspace.dir, 'plan.html')).href);
  return { page, events };
}

test('the page needs nothing else, and shows zones and racks coloured by pool', async () => {
  const { page, events } = await openPlan(fleet());
  const column = (title: string) =>
    page.locator('section', { has: page.getByRole('heading', { name: title }) });
  const colours = (pool: string) =>
    page
      .locator('.tile', { has: page.locator('b', { hasText: pool }) })
      .evaluateAll((tiles) => [...new Set(tiles.map((tile) => getComputedStyle(tile).backgroundColor))]);

  expect(events).toEqual(['plan.html']);
  expect(await page.locator('.summary').innerText()).toBe(
    '17 machines · 4 pools · 7 free nodes · 3 pins to write',
  );
  expect(await column('az3').locator('b').allInnerTexts()).toEqual(['prod-control-plane-2', 'prod-web-2']);
  expect(await column('rack b').locator('b').allInnerTexts()).toEqual([
    'prod-db-1',
    'in maintenance',
    'prod-storage-1',
    expect.stringMatching(/^prod-storage-[345]$/),
    'free',
    'free',
  ]);
  const byPool = await Promise.all(['control-plane', 'web', 'db', 'storage'].map(colours));
  expect([byPool.flat().length, new Set(byPool.flat()).size]).toEqual([4, 4]);
  if (process.env.PLAN_PICTURE) await page.screenshot({ path: process.env.PLAN_PICTURE, fullPage: true });
});

test("the cloud's text stays text, and a long one does not widen a phone's page", async () => {
  const reason = `</small><script>document.title = 'ran'</script><img src=x>${'w'.repeat(200)}`;
  const nodes = fleet();
  nodes[7].maintenanceReason = reason;
  const { page, events } = await openPlan(nodes);
  await page.setViewportSize({ width: 360, height: 700 });

  expect(await page.getByText(reason).count()).toBe(1);
  expect([events, await page.locator('script, img').count()]).toEqual([['plan.html'], 0]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
});
