// What the command line writes on a node.
import { BaremetalNode, isOccupied } from './node';
import { PIN_KEY, PinMethod, pinResourceClass, TAG_KEY } from './pins';

export interface Marks {
  readonly pin?: string;
  readonly tag?: string;
  readonly resourceClass?: string;
  readonly unpinnedResourceClass?: string;
}

const MARKS = ['pin', 'tag', 'resourceClass', 'unpinnedResourceClass'] as const;

export function marksOf(node: BaremetalNode): Marks {
  return {
    pin: node.capabilities?.[PIN_KEY],
    tag: node.capabilities?.[TAG_KEY],
    resourceClass: node.resourceClass || undefined,
    unpinnedResourceClass: node.unpinnedResourceClass || undefined,
  };
}

export function changedMarks(before: Marks, after: Marks): (keyof Marks)[] {
  return MARKS.filter((mark) => before[mark] !== after[mark]);
}

/** The node as it would be with these marks. */
export function withMarks<Node extends BaremetalNode>(node: Node, marks: Marks): Node {
  const all = Object.entries({ ...node.capabilities, [PIN_KEY]: marks.pin, [TAG_KEY]: marks.tag });
  return {
    ...node,
    capabilities: Object.fromEntries(all.filter(([, value]) => value !== undefined)),
    resourceClass: marks.resourceClass ?? node.resourceClass,
    unpinnedResourceClass: marks.unpinnedResourceClass,
  };
}

/** The pin whose resource class the node has, whether or not its capability is still there. */
export function classPin({ resourceClass, unpinnedResourceClass }: Marks): string | undefined {
  const prefix = pinResourceClass('');
  return unpinnedResourceClass && resourceClass?.startsWith(prefix)
    ? resourceClass.slice(prefix.length)
    : undefined;
}

/** Without a pin, and back in the class that a pin replaced. A class that someone set since then stays. */
export function unpinned(marks: Marks): Marks {
  return {
    tag: marks.tag,
    resourceClass: classPin(marks) ? marks.unpinnedResourceClass : marks.resourceClass,
  };
}

export function pinned(marks: Marks, pin: string, method: PinMethod): Marks {
  const plain = unpinned(marks);
  if (method !== PinMethod.RESOURCE_CLASS) return { ...plain, pin };
  const resourceClass = pinResourceClass(pin);
  if (marks.resourceClass === resourceClass) return { ...marks, pin };
  return { ...plain, pin, resourceClass, unpinnedResourceClass: plain.resourceClass };
}

/** The node's marks once it has the pin. Ironic does not change the class of a deployed node. */
export function afterPinning(node: BaremetalNode, pin: string, method: PinMethod): Marks {
  return isOccupied(node) ? { ...marksOf(node), pin } : pinned(marksOf(node), pin, method);
}

/** The node's marks once it has lost its pin. A deployed node keeps the pin's class. */
export function afterUnpinning(node: BaremetalNode): Marks {
  const marks = marksOf(node);
  return isOccupied(node) && classPin(marks) ? { ...marks, pin: undefined } : unpinned(marks);
}
