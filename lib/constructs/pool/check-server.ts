// Nova's request limits, which the provider does not check until the apply, and Kubernetes' rules for labels.
import { Construct } from 'constructs';
import { ATTACHED_KEY, SPEC_KEY } from '../../model/outdated';
import { hasTokens, withoutTokens } from '../../terraform/text';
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
import { MachinePoolProps } from './options';

const MAX_USER_DATA_BYTES = 49_149;
const MAX_METADATA_ITEMS = 128;
const OWN_KEYS = [SPEC_KEY, ATTACHED_KEY];
const TAINT_EFFECTS = ['NoSchedule', 'PreferNoSchedule', 'NoExecute'];
const LABEL_NAME = '[A-Za-z0-9]([\\w.-]{0,61}[A-Za-z0-9])?';
const LABEL_KEY = new RegExp(`^([a-z0-9]([a-z0-9.-]{0,251}[a-z0-9])?/)?${LABEL_NAME}$`);
const LABEL_VALUE = new RegExp(`^(${LABEL_NAME})?$`);

export function checkServer(scope: Construct, props: MachinePoolProps): void {
  requireText(scope, 'image', props.image);
  if (props.keyPair !== undefined) requireText(scope, 'keyPair', props.keyPair);
  if (props.timeoutMinutes !== undefined) requireWhole(scope, 'timeoutMinutes', props.timeoutMinutes, 1);
  checkUserData(scope, 'userData', props.userData);
  checkMetadata(scope, props.metadata ?? {});
  checkTags(scope, props.tags ?? []);
  checkLabels(scope, props);

  const perMachine = props.perMachine ?? [];
  for (const { ordinal, userData, metadata } of perMachine) {
    requireWhole(scope, 'each ordinal of perMachine', ordinal, 0);
    checkUserData(scope, `the userData of ordinal ${ordinal}`, userData);
    // Only Terraform can merge a map that is one expression.
    const isMergedLater = hasTokens(props.metadata) || hasTokens(metadata);
    if (metadata) checkMetadata(scope, isMergedLater ? metadata : { ...props.metadata, ...metadata });
  }
  requireUnique(
    scope,
    'perMachine',
    perMachine.map(({ ordinal }) => `ordinal ${ordinal}`),
  );
}

// User data and metadata values may hold secrets, so these messages give their size and not their text.
function checkUserData(scope: Construct, prop: string, userData = ''): void {
  if (typeof userData !== 'string') refuse(scope, `${prop} must be text: read the file with an encoding`);
  const bytes = Buffer.byteLength(withoutTokens(userData));
  if (bytes <= MAX_USER_DATA_BYTES) return;
  refuse(
    scope,
    `${prop} has ${bytes} bytes and Nova takes ${MAX_USER_DATA_BYTES} (65535 in base64): ` +
      'compress it with Fn.base64gzip, or have it fetch the rest',
  );
}

function checkMetadata(scope: Construct, metadata: Record<string, string>): void {
  if (hasTokens(metadata)) return;
  const items = Object.entries(metadata);
  if (items.length + OWN_KEYS.length > MAX_METADATA_ITEMS) {
    refuse(
      scope,
      `metadata has ${items.length} items, and Nova takes ${MAX_METADATA_ITEMS}, of which this library needs ` +
        `${OWN_KEYS.length}: move some into userData`,
    );
  }
  for (const [key, value] of items) {
    if (OWN_KEYS.includes(key))
      refuse(scope, `the metadata key ${shown(key)} belongs to this library: choose another`);
    if (!hasTokens(key) && !/^[\w:. -]{1,255}$/.test(key)) {
      refuse(
        scope,
        `the metadata key ${shown(key)} is not one that Nova takes: use 1 to 255 letters, digits, spaces and ` +
          '"-_:.", and put Kubernetes labels in labels',
      );
    }
    if (typeof value !== 'string')
      refuse(scope, `metadata ${shown(key)} must be text, got a ${typeof value}`);
    refuseIf(scope, `metadata ${shown(key)},`, value, whyNotStorable(value));
    const { length } = withoutTokens(value);
    if (length > 255)
      refuse(scope, `metadata ${shown(key)} has ${length} characters and Nova takes 255: shorten it`);
  }
}

function checkTags(scope: Construct, tags: string[]): void {
  if (hasTokens(tags)) return;
  if (tags.length > 50)
    refuse(scope, `tags has ${tags.length} entries and Nova takes 50: move some into metadata`);
  for (const tag of tags) {
    requireText(scope, 'each of tags', tag);
    refuseIf(scope, 'the tag', tag, whyNotStorable(tag));
    const fits = /^[^,/]{0,60}$/u.test(withoutTokens(tag));
    refuseIf(
      scope,
      'the tag',
      tag,
      fits ? undefined : 'is not one that Nova takes: use up to 60 characters, no "," or "/"',
    );
  }
}

// Nova's tables hold three bytes for a character. Its API accepts more, and the server then stays in BUILD.
function whyNotStorable(text: string): string | undefined {
  const wide = /[\u{10000}-\u{10FFFF}]/u.exec(text);
  return wide ? `has the character ${wide[0]}, which Nova's database cannot hold: remove it` : undefined;
}

function checkLabels(scope: Construct, { labels = {}, taints = [] }: MachinePoolProps): void {
  requirePlain(scope, 'labels', labels);
  requirePlain(scope, 'taints', taints);
  for (const { effect } of taints) {
    const problem = TAINT_EFFECTS.includes(effect)
      ? undefined
      : `is unknown: use ${TAINT_EFFECTS.join(', ')}`;
    refuseIf(scope, 'the taint effect', effect, problem);
  }
  for (const [key, value] of [
    ...Object.entries(labels),
    ...taints.map(({ key, value = '' }) => [key, value]),
  ]) {
    if (typeof value !== 'string')
      refuse(scope, `the label ${shown(key)} must be text, got ${shown(value)}: quote it`);
    if (LABEL_KEY.test(key) && LABEL_VALUE.test(value)) continue;
    warn(
      scope,
      `Kubernetes will refuse the label or taint ${shown(`${key}=${value}`)}: use up to 63 letters, digits and ` +
        'inner "-_." on each side, with an optional "domain/" before the key',
    );
  }
}
