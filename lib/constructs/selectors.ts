import { Construct } from 'constructs';
import { Selector } from '../model/selector';
import { requirePlain, withPath } from './checks';

/** The one selector that a `selector` and a `matchLabels` prop make together. */
export function selectorOf(
  scope: Construct,
  { selector = '', matchLabels = {} }: { selector?: string; matchLabels?: Record<string, string> },
): Selector {
  requirePlain(scope, 'selector', [selector, matchLabels]);
  const written = withPath(scope, 'selector', () => Selector.parse(selector));
  const clauses = [written, Selector.fromLabels(matchLabels)].map(String).filter(Boolean);
  return withPath(scope, 'matchLabels', () => Selector.parse(clauses.join(',')));
}
