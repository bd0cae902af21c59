// The only code that changes nodes. It loses nothing that belongs to others, and notices their changes.
import pLimit from 'p-limit';
import { withCapability } from '../model/capabilities';
import { changedMarks, Marks, marksOf } from '../model/marks';
import { isOccupied, nodeLabel, whyNotOffered } from '../model/node';
import { PIN_KEY, TAG_KEY, UNPINNED_CLASS_KEY } from '../model/pins';
import { hasStatus } from './errors';
import { Ironic, LiveNode, liveNode, NodeRecord, PatchOperation } from './ironic';

export interface NodeChange {
  /** The node as it was when the change was decided. */
  readonly node: LiveNode;
  /** All of its marks afterwards. */
  readonly after: Marks;
}

export interface WriteReport {
  /** Changes that this run wrote, and that were there when it read the nodes back. */
  readonly written: NodeChange[];
  /** Changes that someone else had already made. */
  readonly alreadyMade: NodeChange[];
  /** Changes that were refused or overwritten. Those in none of these lists were not tried. */
  readonly failed: { change: NodeChange; error: Error }[];
  /** Every node, read after the last write. */
  readonly nodes: LiveNode[];
}

export interface WriteOptions {
  /** One at a time, so that a change is made only if all before it were. */
  readonly inOrder?: boolean;
  readonly onProgress?: (done: number) => void;
}

/** The node is not what the change was decided for. */
export class NodeConflict extends Error {}

const CONCURRENCY = 8;

/** Writes the changes, starts no more after a failure, and reads the nodes back. */
export async function writeNodes(
  ironic: Ironic,
  changes: readonly NodeChange[],
  { inOrder, onProgress }: WriteOptions = {},
): Promise<WriteReport> {
  const limit = pLimit(inOrder ? 1 : CONCURRENCY);
  const failed: WriteReport['failed'] = [];
  const wrote = new Map<NodeChange, boolean>();
  const attempt = async (change: NodeChange): Promise<void> => {
    if (failed.length > 0) return;
    try {
      wrote.set(change, await writeNode(ironic, change));
      onProgress?.(wrote.size);
    } catch (error) {
      failed.push({ change, error: error as Error });
    }
  };
  await Promise.all(changes.map((change) => limit(attempt, change)));

  const nodes = await ironic.nodes();
  const now = new Map(nodes.map((node) => [node.uuid, marksOf(node)]));
  const report: WriteReport = { written: [], alreadyMade: [], failed, nodes };
  for (const change of changes.filter((tried) => wrote.has(tried))) {
    const marks = now.get(change.node.uuid);
    if (marks && changedMarks(marks, change.after).length === 0) {
      (wrote.get(change) ? report.written : report.alreadyMade).push(change);
    } else {
      failed.push({ change, error: new NodeConflict('someone else overwrote the change') });
    }
  }
  return report;
}

export function describeFailure({ change, error }: WriteReport['failed'][number]): string {
  const cause = hasStatus(error, 409) ? `stayed locked or busy (${error.message})` : error.message;
  return `${nodeLabel(change.node)}: ${cause}`;
}

/** Whether it sent a patch. */
async function writeNode(ironic: Ironic, change: NodeChange): Promise<boolean> {
  let sent = false;
  await ironic.update(change.node.uuid, (record) => {
    const fresh = liveNode(record);
    if (changedMarks(marksOf(fresh), change.after).length === 0) return [];
    const difference = whatChanged(change.node, fresh);
    if (difference) throw new NodeConflict(difference);
    const patch = patchFor(record, marksOf(fresh), change.after);
    sent = true;
    return patch;
  });
  return sent;
}

function whatChanged(decided: LiveNode, fresh: LiveNode): string | undefined {
  if (changedMarks(marksOf(decided), marksOf(fresh)).length > 0)
    return 'someone else has just changed its pin, tag or resource class';
  if (isOccupied(fresh) && !isOccupied(decided)) return 'a server has just taken it';
  if (whyNotOffered(fresh) && !whyNotOffered(decided)) return `it is now ${whyNotOffered(fresh)}`;
  return undefined;
}

// One patch holds all of a change, so a kill never leaves a node half pinned.
function patchFor(record: NodeRecord, before: Marks, after: Marks): PatchOperation[] {
  const old = record.properties?.capabilities ?? '';
  if (typeof old !== 'string') {
    throw new NodeConflict(
      'its capabilities are not text, so Nova cannot read them: set them to "key:value,..."',
    );
  }
  let capabilities = old;
  if (before.tag !== after.tag) capabilities = withCapability(capabilities, TAG_KEY, after.tag);
  if (before.pin !== after.pin) capabilities = withCapability(capabilities, PIN_KEY, after.pin);
  return [
    ...operation('/properties/capabilities', old, capabilities),
    ...operation('/resource_class', before.resourceClass, after.resourceClass),
    ...operation(`/extra/${UNPINNED_CLASS_KEY}`, before.unpinnedResourceClass, after.unpinnedResourceClass),
  ];
}

function operation(path: string, before?: string, after?: string): PatchOperation[] {
  if (before === after) return [];
  return [after ? { op: 'add', path, value: after } : { op: 'remove', path }];
}
