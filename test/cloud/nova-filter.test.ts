// Our reading of flavors against Nova's own ComputeCapabilitiesFilter, on generated inputs.
import { execFileSync } from 'node:child_process';
import fc from 'fast-check';
import { capabilitySpecs, judgeSpec, Verdict, whyNotASpec } from '../../lib/model/extra-specs';

interface Case {
  capabilities: Record<string, string>;
  specs: Record<string, string>;
}

const ASK_NOVA = `
import json, sys
from nova import objects
objects.register_all()
from nova.scheduler.filters.compute_capabilities_filter import ComputeCapabilitiesFilter
from nova.scheduler.host_manager import HostState

def verdict(case):
    host = HostState('ironic', 'node', None)
    host.stats = case['capabilities']
    request = objects.RequestSpec(flavor=objects.Flavor(extra_specs=case['specs']))
    try:
        return 'passes' if ComputeCapabilitiesFilter().host_passes(host, request) else 'fails'
    except (ValueError, IndexError):
        return 'throws'

json.dump([verdict(case) for case in json.load(sys.stdin.buffer)], sys.stdout)
`;

function askNova(cases: Case[]): Verdict[] {
  const options = { input: JSON.stringify(cases), encoding: 'utf8', stdio: 'pipe' } as const;
  return JSON.parse(execFileSync('/usr/bin/python3', ['-c', ASK_NOVA], options));
}

function askOurs({ capabilities, specs }: Case): Verdict {
  const verdicts = capabilitySpecs(specs).map((spec) => judgeSpec(spec, capabilities[spec.key]));
  return verdicts.find((verdict) => verdict !== 'passes') ?? 'passes';
}

const OPERATORS = '= == != >= <= s== s!= s< s<= s> s>= <in> <all-in> <or> > < =>'.split(' ');
const WORDS = '9 10 10.0 1e1 1_0 1__0 0x10 -0 0 .5 5. inf -Infinity nan ١٠ a A ab é ～ 😀 <or>'.split(' ');

const word = fc.oneof(
  { weight: 4, arbitrary: fc.constantFrom(...WORDS) },
  { weight: 1, arbitrary: fc.string({ unit: fc.constantFrom(...'019._e+-'), minLength: 1, maxLength: 4 }) },
);
const gap = fc.constantFrom(' ', ' ', ' ', '', '  ', '\t', '\x1f', '\x85', '\xa0', '\ufeff');
const joined = (...parts: fc.Arbitrary<string>[]) => fc.tuple(...parts).map((texts) => texts.join(''));
const operands = fc.array(joined(gap, word), { maxLength: 4 }).map((texts) => texts.join(''));
const operator = fc.constantFrom(...OPERATORS);
const spec = fc.oneof(
  word,
  joined(operator, gap, word),
  joined(operator, operands),
  joined(gap, operator, operands),
);
const value = fc.oneof(word, word, joined(gap, word, gap), joined(word, word));

const NAMES = [
  'capabilities:a',
  'capabilities:b',
  'capabilities:stats:a',
  'capabilities:stats:host',
  'capabilities:a:b',
  'a',
  'c',
  'hw:a',
];

function sample(arbitrary: fc.Arbitrary<Case>, numRuns: number) {
  return fc.sample(arbitrary, { seed: 1, numRuns, unbiased: true });
}

function expectAgreement(cases: Case[]) {
  const nova = askNova(cases);
  const judged = cases.map((each, i) => ({ ...each, nova: nova[i], ours: askOurs(each) }));
  expect(judged.filter((each) => each.nova !== each.ours).slice(0, 5)).toEqual([]);
  for (const verdict of ['passes', 'fails', 'throws']) {
    expect(nova.filter((each) => each === verdict).length).toBeGreaterThan(cases.length / 50);
  }
}

const oneSpec = fc.record({
  capabilities: fc.record({ a: value }),
  specs: fc.record({ 'capabilities:a': spec }),
});

test('every operator judges a value as Nova does', () => {
  expectAgreement(sample(oneSpec, 20_000));
});

test('every form of key finds the capability that Nova finds', () => {
  const capabilities = fc.record({ a: value, b: value, host: value }, { requiredKeys: [] });
  const specs = fc.dictionary(fc.constantFrom(...NAMES), spec, { minKeys: 1, maxKeys: 3 });
  expectAgreement(sample(fc.record({ capabilities, specs }), 10_000));
});

test('a spec that we accept never makes Nova throw on a number', () => {
  const accepted = sample(oneSpec, 5000)
    .filter(({ specs }) => !whyNotASpec(specs['capabilities:a']))
    .map(({ specs }) => ({ specs, capabilities: { a: '10' } }));
  expect(new Set(askNova(accepted))).toEqual(new Set(['passes', 'fails']));
});
