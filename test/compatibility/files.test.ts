// A file of each format that we write, as a release wrote it. Add files for a new version, and never edit these.
import * as fs from 'node:fs';
import * as path from 'node:path';
import { readImports } from '../../lib/cli/adopt/files';
import { openJournal } from '../../lib/cli/roll/journal';
import { readInventory } from '../../lib/formats/inventory';
import { readPlacement } from '../../lib/formats/placement';
import { readSchedulerHints } from '../../lib/formats/scheduler-hints';
import { marksOf } from '../../lib/model/marks';

const stored = (name: string) => path.join(__dirname, 'files', name);
const contentOf = (name: string) => JSON.parse(fs.readFileSync(stored(name), 'utf8'));

test('a version 1 snapshot opens whole', () => {
  const { version, ...cloud } = contentOf('inventory-1.json');
  expect(readInventory(stored('inventory-1.json'))).toMatchObject({ cloud, warnings: [] });
});

test('a version 1 placement.json opens whole', () => {
  expect(readPlacement(stored('placement-1.json'))).toMatchObject(contentOf('placement-1.json'));
});

test("a version 1 roll's journal opens whole", () => {
  const content = contentOf('roll-1.json');
  expect(openJournal(stored('roll-1.json'), content.named)).toMatchObject(content);
});

test("an adoption's imports open whole", () => {
  expect(readImports(stored('adopt-1.tf.json'))).toEqual(contentOf('adopt-1.tf.json').import);
});

test('scheduler hints open whole', () => {
  expect(readSchedulerHints(stored('scheduler-hints-1.yaml'))).toEqual({
    pins: { Controller: 'controller-%index%', EdgeGpu: 'edge-gpu-%index%' },
    warnings: [],
  });
});

test('pins and tags on nodes keep their meaning', () => {
  const { nodes } = readInventory(stored('nodes-1.json')).cloud;
  expect(nodes!.map(marksOf)).toEqual([
    { pin: 'prod-db-0', tag: 'compute', resourceClass: 'bm.large' },
    { pin: 'prod-gpu-0', resourceClass: 'pin.prod-gpu-0', unpinnedResourceClass: 'bm.large' },
  ]);
});
