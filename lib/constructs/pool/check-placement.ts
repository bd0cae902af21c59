// Checks a pool's placement and turns it into what the planner is asked.
import { Construct } from 'constructs';
import { isShadowed, whyNotAMark } from '../../model/capabilities';
import { whyNotASpec } from '../../model/extra-specs';
import { isUuid } from '../../model/names';
import { INDEX, PinMethod, pinResourceClass, TAG_KEY, withIndex } from '../../model/pins';
import { PinnedRequest, SpreadRequest, TaggedRequest } from '../../model/request';
import {
  refuse,
  refuseIf,
  requirePlain,
  requireText,
  requireUnique,
  requireWhole,
  shown,
  warn,
} from '../checks';
import { PinnedOptions, Placement, SpreadOptions, TaggedOptions } from '../placement';
import { selectorOf } from '../selectors';
import { MachinePoolProps } from './options';

interface Identity {
  readonly ordinals: readonly number[];
  /** The pattern of the machines' names. */
  readonly pin: string;
  readonly formerPrefix?: string;
}

// Ironic reads these keys too, without Nova's operators, and fails the deployment on any other value.
const IRONIC_VALUES = new Map([
  ['boot_mode', ['bios', 'uefi']],
  ['secure_boot', ['true', 'false']],
  ['disk_label', ['msdos', 'gpt']],
]);
const MAX_RESOURCE_CLASS = 80;

export function placementRequest(
  scope: Construct,
  props: MachinePoolProps,
  placement: Placement,
  identity: Identity,
): SpreadRequest | PinnedRequest | TaggedRequest {
  if (placement._pinned) return pinnedRequest(scope, props, placement._pinned, identity);
  if (placement._tagged) return taggedRequest(scope, placement._tagged);
  if (placement._spread) return spreadRequest(scope, props, placement._spread);
  return refuse(scope, `placement is ${shown(placement)}: make it with Placement.spread, .pinned or .tagged`);
}

function spreadRequest(scope: Construct, props: MachinePoolProps, options: SpreadOptions): SpreadRequest {
  if (options.groupSize !== undefined) requireWhole(scope, 'groupSize', options.groupSize, 1);
  if (options.parallelism !== undefined) requireWhole(scope, 'parallelism', options.parallelism, 1);
  const given = { 'schedulerHints.group': props.schedulerHints?.group, ...options };
  const [outer, ...others] = (
    ['schedulerHints.group', 'group', 'policy', 'maxServerPerHost', 'groupSize'] as const
  ).filter((prop) => given[prop] !== undefined);
  if (others.length && (outer === 'group' || outer === 'schedulerHints.group')) {
    refuse(
      scope,
      `${outer} names a group that is made elsewhere, so ${others[0]} would have no effect: drop one`,
    );
  }
  return { kind: 'spread' };
}

function pinnedRequest(
  scope: Construct,
  props: MachinePoolProps,
  options: PinnedOptions,
  identity: Identity,
): PinnedRequest {
  const { method = PinMethod.CAPABILITY, pin = identity.pin, spreadBy, resourceClass, nodes } = options;
  requirePlain(scope, 'every option of Placement.pinned', [method, pin, spreadBy, resourceClass, nodes]);
  const methods = Object.values(PinMethod);
  refuseIf(
    scope,
    'method',
    method,
    methods.includes(method) ? undefined : `is no PinMethod: use ${methods.join(', ')}`,
  );
  if (props.managedExternally) {
    refuse(
      scope,
      'a pool with managedExternally cannot be pinned, because a MachineSet or MachineDeployment cannot express ' +
        'a pin: use Placement.tagged, or let Terraform create the machines',
    );
  }
  if (identity.formerPrefix && options.pin === undefined && method !== PinMethod.HYPERVISOR) {
    refuse(
      scope,
      `a renamed pool has to keep the pins on its nodes: set pin: '${identity.formerPrefix}-${INDEX}'`,
    );
  }
  checkPin(scope, pin, method, identity.ordinals);
  if (spreadBy !== undefined) requireText(scope, 'spreadBy', spreadBy);
  if (resourceClass !== undefined) requireText(scope, 'resourceClass', resourceClass);
  const named = nodes && checkedNodes(scope, nodes, identity.ordinals);
  const selector = selectorOf(scope, options).toString() || undefined;

  if (!props.inventory?._cloud.nodes && identity.ordinals.length) {
    if (method !== PinMethod.HYPERVISOR) warnOfTrust(scope, pin, Boolean(selector || spreadBy || nodes));
    else if (!named?.every(isUuid)) {
      refuse(
        scope,
        "PinMethod.HYPERVISOR needs each node's UUID: give an inventory with nodes, or UUIDs in nodes",
      );
    }
  }
  return { kind: 'pinned', method, pin, selector, spreadBy, resourceClass };
}

function checkPin(scope: Construct, pin: string, method: PinMethod, ordinals: readonly number[]): void {
  requireText(scope, 'pin', pin);
  const longest = withIndex(pin, ordinals.at(-1) ?? 0);
  refuseIf(scope, 'pin', pin, whyNotAMark(longest));
  if (ordinals.length > 1 && !pin.includes(INDEX)) {
    refuse(scope, `pin ${shown(pin)} gives ${ordinals.length} machines the same pin: put ${INDEX} in it`);
  }
  if (method === PinMethod.RESOURCE_CLASS && pinResourceClass(longest).length > MAX_RESOURCE_CLASS) {
    refuse(
      scope,
      `pin ${shown(pin)} makes a resource class of more than ${MAX_RESOURCE_CLASS} characters: shorten it`,
    );
  }
  if (method === PinMethod.JSON_FILTER && pin.startsWith('$')) {
    refuse(
      scope,
      `pin ${shown(pin)} starts with "$", which JsonFilter reads as a variable: start it with a letter`,
    );
  }
}

function checkedNodes(scope: Construct, nodes: string[], ordinals: readonly number[]): string[] {
  const missing = ordinals.find((ordinal) => !nodes[ordinal]);
  if (missing !== undefined) {
    refuse(
      scope,
      `nodes ${shown(nodes)} names no node for ordinal ${missing}: list one for each ordinal from 0, skipped ones included`,
    );
  }
  const named = ordinals.map((ordinal) => nodes[ordinal]);
  requireUnique(scope, 'nodes', named);
  return named;
}

function warnOfTrust(scope: Construct, pin: string, choosesNodes: boolean): void {
  const unused = choosesNodes ? ', and selector, spreadBy and nodes have no effect' : '';
  warn(
    scope,
    `without an inventory of nodes, the pins ${shown(pin)} are taken on trust${unused}: ` +
      'run "openstack-pools pull" and pass Inventory.fromFile to have them checked',
  );
}

function taggedRequest(scope: Construct, options: TaggedOptions): TaggedRequest {
  requirePlain(scope, 'every option of Placement.tagged', options);
  const { profile, traits = [], resourceClass } = options;
  const capabilities = { ...options.capabilities };
  if (profile !== undefined) {
    refuseIf(scope, 'the tag (profile)', profile, whyNotAMark(profile));
    if ((capabilities[TAG_KEY] ?? profile) !== profile) {
      refuse(
        scope,
        `profile ${shown(profile)} contradicts the capability ${shown(capabilities[TAG_KEY])}: keep one`,
      );
    }
    capabilities[TAG_KEY] = profile;
  }
  for (const [key, value] of Object.entries(capabilities)) checkCapability(scope, key, value);
  for (const trait of traits) {
    const isTrait = /^[A-Z][A-Z0-9]*_[A-Z0-9_]+$/.test(trait) && `trait:${trait}`.length <= 255;
    refuseIf(
      scope,
      'the trait',
      trait,
      isTrait ? undefined : 'is not one that Ironic takes: write it like CUSTOM_GPU',
    );
  }
  if (resourceClass !== undefined) requireText(scope, 'resourceClass', resourceClass);
  return { kind: 'tagged', capabilities, traits: [...new Set(traits)].sort(), resourceClass };
}

function checkCapability(scope: Construct, key: string, value: string): void {
  if (!/^[\w.-]([\w. -]{0,240}[\w.-])?$/.test(key)) {
    refuse(scope, `the capability key ${shown(key)} cannot go into a flavor: use letters, digits and "-_."`);
  }
  if (isShadowed(key)) {
    refuse(
      scope,
      `the capability key ${shown(key)} is shadowed by an attribute of Nova's scheduler, which would be compared ` +
        "instead of the node's value: rename the key",
    );
  }
  requireText(scope, `the capability ${key}`, value);
  const separator = /[,:]/.test(value)
    ? 'holds "," or ":", which no capability can: use "<or> a <or> b" for a choice'
    : undefined;
  refuseIf(scope, `the capability ${key}`, value, separator ?? whyNotASpec(value));
  const allowed = IRONIC_VALUES.get(key);
  if (allowed && !allowed.includes(value.toLowerCase())) {
    refuse(
      scope,
      `the capability ${key} ${shown(value)} would fail in Ironic: use ${allowed.join(' or ')}, with no operator`,
    );
  }
}
