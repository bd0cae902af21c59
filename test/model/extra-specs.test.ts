// test/cloud/nova-filter.test.ts holds these rules to Nova's own code.
import { capabilitySpecs, judgeSpec, whyNotASpec } from '../../lib/model/extra-specs';

test.each([
  ['uefi', 'uefi', 'passes'],
  ['uefi', ' uefi', 'fails'],
  ['s!= uefi', undefined, 'fails'],
  ['>=16', '32', 'fails'],
  ['= 16', '32', 'passes'],
  ['== 1e1', '1_0', 'passes'],
  ['>= 16', 'many', 'throws'],
  ['>= 16', '0x20', 'throws'],
  ['s< 9', '10', 'passes'],
  ['<in> 100', 'a100', 'passes'],
  ['<all-in> aes mmx', 'aes', 'fails'],
  ['<or> a <or> b', 'b', 'passes'],
  ['<or> a b', 'b', 'fails'],
  ['<or>', 'a', 'throws'],
])('the spec %j on the value %j %s', (spec, value, verdict) => {
  expect(judgeSpec({ key: 'k', spec }, value)).toBe(verdict);
});

test('only the specs that read a capability are kept', () => {
  const names = [
    'capabilities:a',
    'capabilities:stats:host',
    'bare',
    'capabilities:host',
    'uuid',
    'hw:numa_nodes',
  ];
  expect(capabilitySpecs(Object.fromEntries(names.map((name) => [name, 'x'])))).toEqual([
    { key: 'a', spec: 'x' },
    { key: 'host', spec: 'x' },
    { key: 'bare', spec: 'x', optional: true },
  ]);
});

test.each(['uefi', 'Intel Xeon', '>= 16', 's== a', '<in> a', '<all-in> a b', '<or> a <or> b'])(
  '%j is a sound spec',
  (value) => {
    expect(whyNotASpec(value)).toBeUndefined();
  },
);

test.each([
  ['', 'is empty'],
  ['>= many', 'use s>= for text'],
  ['= uefi', 'use s== for text'],
  ['>=16', 'write ">= 16"'],
  ['> 16', 'no such operator'],
  ['<or>', 'nothing after'],
  ['<or> a b', 'skip "b"'],
  ['s== Intel Xeon', 'after "Intel"'],
  ['a,b', '<or> a <or> b'],
  ['uefi ', 'space at one end'],
  ['x'.repeat(256), '255'],
])('%j is refused', (value, reason) => {
  expect(whyNotASpec(value)).toContain(reason);
});
