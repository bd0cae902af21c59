import { groupBy } from '../model/lists';
import { BaremetalNode } from '../model/node';
import { PIN_KEY } from '../model/pins';

/** Finds nodes without searching the list. */
export class NodeIndex<Node extends BaremetalNode> {
  private readonly byUuid: Map<string, Node[]>;
  private readonly byName: Map<string, Node[]>;
  private readonly byPin: Map<string, Node[]>;

  constructor(readonly nodes: readonly Node[]) {
    this.byUuid = groupBy(nodes, (node) => node.uuid);
    this.byName = groupBy(nodes, (node) => node.name);
    this.byPin = groupBy(nodes, (node) => node.capabilities?.[PIN_KEY]);
  }

  /** By UUID where there is one, since a name can pass to other hardware. */
  find({ name, uuid }: { name?: string; uuid?: string }): Node | undefined {
    return (uuid ? this.byUuid.get(uuid.toLowerCase()) : this.byName.get(name ?? ''))?.[0];
  }

  withPin(pin: string): Node[] {
    return this.byPin.get(pin) ?? [];
  }
}
