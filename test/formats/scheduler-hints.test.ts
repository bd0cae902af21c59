import { readSchedulerHints, renderSchedulerHints } from '../../lib/formats/scheduler-hints';
import { refusal, saved } from './support';

const pin = (pattern: string) => ({ 'capabilities:node': pattern });
const read = (parameters: object) =>
  readSchedulerHints(saved('hints.yaml', { parameter_defaults: parameters }));

test('prefixes become roles, and read back', () => {
  const text = renderSchedulerHints(['my-role', 'controller', 'compute', 'cephstorage', "it's#1"]);
  expect(text).toContain("  ControllerSchedulerHints:\n    'capabilities:node': 'controller-%index%'\n");
  expect(readSchedulerHints(saved('hints.yaml', text))).toEqual({
    pins: {
      CephStorage: 'cephstorage-%index%',
      Compute: 'compute-%index%',
      Controller: 'controller-%index%',
      ItS1: "it's#1-%index%",
      MyRole: 'my-role-%index%',
    },
    warnings: [],
  });
});

test.each([
  [['ceph-storage', 'cephstorage'], '"ceph-storage" and "cephstorage" both stand for the role CephStorage'],
  [['compute', 'novacompute'], 'the role Compute'],
  [['42'], 'cannot name a role'],
  [['a\nb'], 'control character'],
])('the prefixes %j are refused', (prefixes, message) => {
  expect(refusal(() => renderSchedulerHints(prefixes))).toContain(message);
});

test('the old name of the compute role is read with a warning, unless it was emptied', () => {
  const pins = { Compute: 'c-%index%' };
  expect(read({ NovaComputeSchedulerHints: pin('c-%index%') })).toEqual({
    pins,
    warnings: [expect.stringContaining('rename it to ComputeSchedulerHints')],
  });
  expect(
    read({ NovaComputeSchedulerHints: {}, ComputeSchedulerHints: pin('c-%index%'), ComputeCount: 3 }),
  ).toEqual({ pins, warnings: [] });
});

test('other hints, and a pin without an index, give warnings', () => {
  expect(read({ ComputeSchedulerHints: { ...pin('c'), group: 'g' } }).warnings).toEqual([
    expect.stringContaining('"group" is not a pin'),
    expect.stringContaining('can pin only one machine'),
  ]);
});

test.each([
  [{ ComputeCount: 3 }, 'pins no role'],
  [
    { ComputeSchedulerHints: pin('a-%index%'), NovaComputeSchedulerHints: pin('b-%index%') },
    'the two differ',
  ],
  [{ ComputeSchedulerHints: pin('a,%index%') }, 'ComputeSchedulerHints: the pin holds ","'],
  [{ ComputeSchedulerHints: 'a-%index%' }, 'ComputeSchedulerHints: must be a map'],
])('%j is refused', (parameters, message) => {
  expect(refusal(() => read(parameters))).toContain(message);
});
