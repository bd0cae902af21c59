// Updating a snapshot on disk.
import * as fs from 'node:fs';
import * as path from 'node:path';
import { writeAtomically } from '../formats/files';
import { InventoryFile, readInventory } from '../formats/inventory';
import { renderSnapshot } from '../formats/snapshot';
import { Cloud } from '../model/cloud';

/** What the snapshot holds now. Throws for a file that is anything else, so that none is overwritten. */
export function readSnapshotFile(file: string): Cloud {
  return openSnapshot(file).cloud;
}

function openSnapshot(file: string): Pick<InventoryFile, 'cloud' | 'schema'> {
  if (!fs.statSync(file, { throwIfNoEntry: false })?.size) return { cloud: {} };
  let inventory: InventoryFile;
  try {
    inventory = readInventory(file);
  } catch (error) {
    throw new Error(`${(error as Error).message}. It is left alone: correct it or move it away`, {
      cause: error,
    });
  }
  if (inventory.format === 'snapshot') return inventory;
  throw new Error(
    `${file} is not a JSON snapshot (its format is ${inventory.format}), so it is left alone: move it away, or pull with --inventory ${snapshotBeside(file)}`,
  );
}

/** Replaces the sections given and keeps the others. Returns whether that changed the file. */
export function updateSnapshotFile(file: string, sections: Cloud): boolean {
  const { cloud: before, schema } = openSnapshot(file);
  const text = renderSnapshot({ ...before, ...sections }, schema);
  if (text === renderSnapshot(before, schema)) return false;
  writeAtomically(file, text);
  return true;
}

/** Where the snapshot for an inventory of another format goes. */
export function snapshotBeside(file: string): string {
  const { dir, name } = path.parse(file);
  return path.join(dir, `${name}.snapshot.json`);
}
