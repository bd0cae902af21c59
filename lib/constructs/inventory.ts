import * as fs from 'node:fs';
import * as path from 'node:path';
import { checkNodes, readInventory } from '../formats/inventory';
import { Cloud } from '../model/cloud';
import { BaremetalNode } from '../model/node';

/** What a cloud has: its baremetal nodes and, from a snapshot, its flavors, zones and quotas. */
export class Inventory {
  /**
   * Reads a snapshot from `openstack-pools pull`, a node listing, an `instackenv.json` or a spreadsheet.
   *
   * Pools that read the same file are planned together, in whatever stack they are.
   */
  static fromFile(file: string): Inventory {
    const { cloud, warnings } = readInventory(file);
    return new Inventory(cloud, warnings, path.resolve(file));
  }

  /** Nodes that are given in code. Pools are planned together when they share this object. */
  static fromNodes(nodes: BaremetalNode[]): Inventory {
    const checked = checkNodes(nodes);
    return new Inventory({ nodes: checked.nodes }, checked.warnings);
  }

  /** The nodes, in name order. */
  readonly nodes: BaremetalNode[];

  /** @internal */
  readonly _cloud: Cloud;
  /** @internal */
  readonly _warnings: readonly string[];
  /** @internal */
  readonly _file?: string;
  /** @internal Equal for inventories of one cloud. */
  readonly _identity: unknown;

  private constructor(cloud: Cloud, warnings: string[], file?: string) {
    this.nodes = (cloud.nodes ?? []).map((node) =>
      node.capabilities ? node : { ...node, capabilities: {} },
    );
    this._cloud = cloud;
    this._warnings = warnings;
    this._file = file;
    this._identity = file ? fs.realpathSync(file) : this;
  }
}
