import { didYouMean } from '../../lib/model/suggest';

const KNOWN = ['region', 'rack', 'az2', 'az1', 'm1.small', 'b'];

test.each([
  ['regoin', 'region'],
  ['RACK', 'rack'],
  ['m1-smal', 'm1.small'],
  ['az9', 'az1'],
])('%s is taken for %s, in any order', (word, meant) => {
  const hint = ` (did you mean "${meant}"?)`;
  expect([didYouMean(word, KNOWN), didYouMean(word, KNOWN.toReversed())]).toEqual([hint, hint]);
});

test.each(['gpu', 'a', '', 'az1'])('%j gets no guess', (word) => {
  expect(didYouMean(word, KNOWN)).toBe('');
});
