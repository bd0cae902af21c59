// The one scheduler_hints block of a server: the provider sends only the first that it finds.
import { Construct } from 'constructs';
import { isAddress, isIpv6 } from '../../model/addresses';
import { PIN_KEY, PIN_SPEC, PinMethod, withIndex } from '../../model/pins';
import { deepText, hasTokens } from '../../terraform/text';
import { ComputeInstanceV2SchedulerHints } from '../../terraform/generated';
import { refuse, refuseIf, requirePlain, shown, warn } from '../checks';
import { SchedulerHints } from './option-parts';
import { MachineSpec, pinMethodOf, PoolSpec } from './spec';

const TRIPLEO_FILTER = 'TripleOCapabilitiesFilter';
const FILTERS = {
  sameHost: 'SameHostFilter',
  differentHost: 'DifferentHostFilter',
  query: 'JsonFilter',
  buildNearHostIp: 'SimpleCIDRAffinityFilter',
};
const TYPED_HINTS = new Map([
  ['group', 'group'],
  ['same_host', 'sameHost'],
  ['different_host', 'differentHost'],
  ['query', 'query'],
  ['build_near_host_ip', 'buildNearHostIp'],
  ['cidr', 'buildNearHostIp'],
]);
// The provider's own pattern, which it applies only when it creates the server.
const PROVIDER_UUID = /^[a-z0-9]{8}-[a-z0-9]{4}-[1-5][a-z0-9]{3}-[a-z0-9]{4}-[a-z0-9]{12}$/;

/** A machine's hints but for its group, as the user's text. */
export function hintsOf(pool: PoolSpec, { ordinal, pin }: MachineSpec): SchedulerHints {
  const {
    sameHost,
    differentHost,
    query,
    buildNearHostIp: near,
    additionalProperties = {},
  } = pool.props.schedulerHints ?? {};
  const method = pinMethodOf(pool);
  const free = Object.entries(additionalProperties).map(([key, value]) => [key, withIndex(value, ordinal)]);
  if (pin && (method === PinMethod.CAPABILITY || method === PinMethod.HINT_ONLY)) free.push([PIN_SPEC, pin]);
  return {
    sameHost,
    differentHost,
    query: pin && method === PinMethod.JSON_FILTER ? ['=', `$stats.${PIN_KEY}`, pin] : query,
    buildNearHostIp: near && isAddress(near) ? `${near}/24` : near,
    additionalProperties: free.length
      ? Object.fromEntries(free.sort(([a], [b]) => (a < b ? -1 : 1)))
      : undefined,
  };
}

export function hintsBlock(
  hints: SchedulerHints,
  group: string | undefined,
): ComputeInstanceV2SchedulerHints[] | undefined {
  const block = deepText(hints);
  return group || Object.keys(block).length ? [{ ...block, group }] : undefined;
}

export function checkHints(scope: Construct, pool: PoolSpec): void {
  const hints = pool.props.schedulerHints ?? {};
  const { group, sameHost = [], differentHost = [], query, buildNearHostIp: near } = hints;
  const method = pinMethodOf(pool);
  for (const id of [
    ...(group === undefined ? [] : [group]),
    ...[sameHost, differentHost].flatMap(plainList),
  ]) {
    if (hasTokens(id) || PROVIDER_UUID.test(id)) continue;
    refuse(
      scope,
      `schedulerHints has ${shown(id)}, which is no id: give the server's or group's UUID, in lower case`,
    );
  }
  if (group !== undefined && pool.placement.kind !== 'spread') {
    refuse(
      scope,
      'a baremetal pool cannot join a server group, as Nova counts its nodes as one host: drop schedulerHints.group',
    );
  }
  if (query && !hasTokens(query) && query.length < 3) {
    refuse(
      scope,
      `schedulerHints.query ${shown(query)} is too short: give an operator and at least two operands`,
    );
  }
  if (near !== undefined && !hasTokens(near)) {
    const [address, prefix = '0'] = near.split(/\/(?=\d+$)/);
    const isNear = isAddress(address) && Number(prefix) <= (isIpv6(address) ? 128 : 32);
    refuseIf(
      scope,
      'schedulerHints.buildNearHostIp',
      near,
      isNear ? undefined : 'is no address: write it like 10.0.0.1/24',
    );
  }
  if (query && method === PinMethod.JSON_FILTER) {
    refuse(
      scope,
      'PinMethod.JSON_FILTER needs the query hint for the pin: drop schedulerHints.query, or choose another method',
    );
  }
  checkFreeHints(scope, hints.additionalProperties ?? {}, method);
  warnOfIgnoredHints(scope, hints, method, pool.props.schedulerFilters ?? []);
}

function plainList(list: string[]): string[] {
  return hasTokens(list) ? [] : list;
}

function checkFreeHints(
  scope: Construct,
  hints: Record<string, string>,
  method: PinMethod | undefined,
): void {
  requirePlain(scope, 'each key of schedulerHints.additionalProperties', Object.keys(hints));
  for (const [key, value] of Object.entries(hints)) {
    if (typeof value !== 'string')
      refuse(scope, `the hint ${shown(key)} must be text, got ${shown(value)}: quote it`);
    if (TYPED_HINTS.has(key))
      refuse(scope, `the hint ${shown(key)} has a typed form: use schedulerHints.${TYPED_HINTS.get(key)}`);
    if (key === PIN_SPEC && method)
      refuse(scope, `the hint ${shown(key)} contradicts Placement.pinned: use its pin option`);
  }
}

function warnOfIgnoredHints(
  scope: Construct,
  hints: SchedulerHints,
  method: PinMethod | undefined,
  declared: string[],
): void {
  const need = (what: string, filter: string): void => {
    if (declared.includes(filter)) return;
    warn(
      scope,
      `stock Nova ignores ${what}, which needs ${filter}: if the cloud has it, add it to schedulerFilters`,
    );
  };
  for (const [hint, filter] of Object.entries(FILTERS)) {
    if (hints[hint as keyof typeof FILTERS]?.length) need(`schedulerHints.${hint}`, filter);
  }
  if (method === PinMethod.JSON_FILTER) need('PinMethod.JSON_FILTER', FILTERS.query);
  if (method === PinMethod.HINT_ONLY) need('PinMethod.HINT_ONLY', TRIPLEO_FILTER);

  const hasOwnFilter = declared.some(
    (filter) => filter !== TRIPLEO_FILTER && !Object.values(FILTERS).includes(filter),
  );
  for (const key of Object.keys(hints.additionalProperties ?? {})) {
    if (key === PIN_SPEC) need(`the hint ${shown(key)}`, TRIPLEO_FILTER);
    else if (!hasOwnFilter) need(`the hint ${shown(key)}`, "a filter of the cloud's own");
  }
}
