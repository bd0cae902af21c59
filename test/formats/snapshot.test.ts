import Ajv from 'ajv';
import fc from 'fast-check';
import schema from '../../docs/inventory.schema.json';
import { readInventory } from '../../lib/formats/inventory';
import { renderSnapshot } from '../../lib/formats/snapshot';
import type { Cloud } from '../../lib/model/cloud';
import { refusal, saved, SECRET } from './support';

const isValid = new Ajv().compile(schema);
const read = (content: unknown) => readInventory(saved('inventory.json', content));

const text = fc.string({ unit: 'grapheme', maxLength: 4 });
const word = fc.stringMatching(/^[a-z0-9]{1,4}$/);
const map = fc.dictionary(text, text, { maxKeys: 3, noNullPrototype: true });
const BY_TYPE: Record<string, fc.Arbitrary<unknown>> = {
  string: text,
  integer: fc.nat(),
  boolean: fc.boolean(),
  object: map,
  array: fc.array(word, { maxLength: 3 }).map((words) => words.sort()),
};

// Built from the schema, so that a field which the code drops fails the round trip.
function fromSchema(properties: Record<string, any>, fixed = {}) {
  const model = Object.fromEntries(
    Object.entries(properties).map(([key, { type }]) => [key, BY_TYPE[type] ?? fc.integer({ min: -1 })]),
  );
  return fc.record<any>({ ...model, ...fixed }, { requiredKeys: Object.keys(fixed) });
}

function section(kind: 'node' | 'flavor' | 'zone') {
  return fc
    .uniqueArray(fromSchema(schema.definitions[kind].properties, { name: word }), {
      selector: (item) => item.name,
      maxLength: 4,
    })
    .map((items) => items.map((item) => ('uuid' in item ? { ...item, uuid: `id-${item.name}` } : item)))
    .map((items) => items.sort((a, b) => (a.name < b.name ? -1 : 1)));
}

const clouds: fc.Arbitrary<Cloud> = fc.record(
  {
    nodes: section('node'),
    flavors: section('flavor'),
    zones: section('zone'),
    quotas: fromSchema(schema.properties.quotas.properties),
  },
  { requiredKeys: [] },
);

function reversed(value: any): any {
  if (Array.isArray(value)) return value.map(reversed).reverse();
  if (typeof value !== 'object') return value;
  return Object.fromEntries(
    Object.entries(value)
      .map(([key, item]) => [key, reversed(item)])
      .reverse(),
  );
}

test('a snapshot fits the schema, reads back as it was, and does not depend on order', () => {
  fc.assert(
    fc.property(clouds, (cloud) => {
      const rendered = renderSnapshot(cloud);
      expect(isValid(JSON.parse(rendered))).toBe(true);
      expect(read(rendered)).toEqual({ cloud, format: 'snapshot', warnings: [] });
      expect(renderSnapshot(reversed(cloud))).toBe(rendered);
    }),
    { seed: 1, numRuns: 60 },
  );
});

test('an unknown section stays absent, and an empty one empty', () => {
  expect(renderSnapshot({ zones: [] })).toBe('{\n  "version": 1,\n  "zones": []\n}\n');
});

test('only known fields are written', () => {
  const item = { name: 'a', driver_info: SECRET };
  expect(renderSnapshot({ nodes: [item], flavors: [item], zones: [item] })).not.toContain(SECRET);
});

test('a minimal snapshot can be written by hand, in JSON or YAML', () => {
  const cloud = { nodes: [{ name: 'a', cpus: 4, capabilities: { rack: 'r1' } }] };
  expect(read({ $schema: 'inventory.schema.json', version: 1, ...cloud }).cloud).toEqual(cloud);
  const yaml = 'version: 1\nnodes:\n  - name: a\n    cpus: 4\n    capabilities: rack:r1\n';
  expect(readInventory(saved('inventory.yaml', yaml)).cloud).toEqual(cloud);
});

test.each([
  [{ version: 2, racks: [] }, 'version: 2 is newer than this release reads, which is 1: upgrade'],
  [{ version: null }, 'has no version'],
  [{ version: 1, flavours: [] }, 'unknown key "flavours" (did you mean "flavors"?)'],
  [
    { version: 1, nodes: [{ name: 'a', memory_mb: 1 }] },
    'node 1 ("a"): unknown key "memory_mb" (did you mean "memoryMb"?)',
  ],
  [{ version: 1, nodes: [{ cpus: 1 }] }, 'has no name or UUID'],
  [{ version: 1, nodes: {} }, 'nodes: must be a list'],
  [{ version: 1, flavors: [{ vcpus: 1 }] }, 'flavors: entry 1: has no "name"'],
  [{ version: 1, quotas: { cores: -2 } }, 'quotas: cores: must be a whole number, -1 or more'],
])('the reader and the schema both refuse %j', (snapshot, message) => {
  expect(refusal(() => read(snapshot))).toContain(message);
  expect(isValid(snapshot)).toBe(false);
});

test('a zone that is listed twice is refused', () => {
  expect(refusal(() => read({ version: 1, zones: [{ name: 'a' }, { name: 'a' }] }))).toContain(
    '"a" appears twice',
  );
});

test('reading a snapshot loads neither the YAML nor the CSV parser', () => {
  const loaded: string[] = [];
  for (const parser of ['yaml', 'csv-parse/sync']) jest.doMock(parser, () => loaded.push(parser));
  jest.isolateModules(() => {
    const fresh = jest.requireActual('../../lib/formats/inventory');
    expect(fresh.readInventory(saved('inventory.json', { version: 1 })).format).toBe('snapshot');
  });
  expect(loaded).toEqual([]);
  for (const parser of ['yaml', 'csv-parse/sync']) jest.dontMock(parser);
});
