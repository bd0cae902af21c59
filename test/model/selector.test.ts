import fc from 'fast-check';
import { Selector } from '../../lib/model/selector';

const LABELS = {
  rack: 'r1',
  cpus: '48',
  speed: '2.5',
  empty: '',
  in: 'notin',
  'example.com/role': 'db',
  cpu: 'Xeon (2)',
};

test.each([
  '',
  '  ',
  'rack=r1',
  ' rack\t== r1 ,\ncpus ',
  'rack!=r2',
  'missing!=r2',
  'rack in (r2, r1)',
  'rack notin(r2)',
  'missing notin (r2)',
  '! missing',
  'empty',
  'empty=',
  'empty=,rack',
  'empty in ()',
  'empty in (a,,b)',
  'in in (notin)',
  'example.com/role=db',
  'cpus>9,cpus<100,cpus>=48,cpus<=048,cpus>-1',
  'cpu="Xeon (2)"',
  '!constructor',
])('%j matches', (text) => {
  expect(Selector.parse(text).matches(LABELS)).toBe(true);
});

test.each([
  'rack=R1',
  'rack=r1,cpus=1',
  'rack!=r1',
  'rack in (r2)',
  'rack in ()',
  'rack notin (r2,r1)',
  'missing',
  'missing=',
  '!empty',
  'cpus>48',
  'cpus<48',
  'cpus>=49',
  'missing<1',
  'empty<1',
  'speed>1',
  'toString',
])('%j does not match', (text) => {
  expect(Selector.parse(text).matches(LABELS)).toBe(false);
});

test.each([
  ['=a', 1],
  ['a=b,', 5],
  ['a=b,,c', 5],
  ['a b', 3],
  ['a=b c=d', 5],
  ['a===b', 4],
  ['!a=b', 3],
  ['a in b', 6],
  ['a in (b', 8],
  ['a in (b c)', 9],
  ['a>', 3],
  ['a>1.5', 3],
  ['a=>1', 3],
  ['profile:compute', 8],
  ['a=b&&c', 4],
  ["a='b'", 3],
  ['a="b', 3],
  ['name=node-*', 11],
])('%j is refused at column %i', (text, column) => {
  expect(() => Selector.parse(text)).toThrow(`at column ${column}:`);
});

test('a syntax error shows the place', () => {
  expect(() => Selector.parse('cpus>=many')).toThrow(
    'expected a whole number, found "many"\n  cpus>=many\n        ^',
  );
});

test('a map given as text is pointed to fromLabels', () => {
  expect(() => Selector.parse({ a: 'b' } as any)).toThrow('Selector.fromLabels');
});

test('a selector prints in one form, and knows its keys', () => {
  const selector = Selector.parse(' a == b , ! c, d notin( e , ) ,a>=1,f');
  expect([selector.toString(), selector._keys]).toEqual(['a=b,!c,d notin (e,),a>=1,f', ['a', 'c', 'd', 'f']]);
});

test('any map survives as text, and needs each of its labels', () => {
  fc.assert(
    fc.property(
      fc.dictionary(fc.string(), fc.oneof(fc.string(), fc.string({ unit: 'binary' }))),
      (labels) => {
        const selector = Selector.parse(Selector.fromLabels(labels).toString());
        expect(selector.matches(labels)).toBe(true);
        for (const key of Object.keys(labels))
          expect(selector.matches({ ...labels, [key]: `${labels[key]}x` })).toBe(false);
      },
    ),
    { seed: 1 },
  );
});
