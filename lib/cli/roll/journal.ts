// What an unfinished roll knows, and the cloud does not show.
import * as fs from 'node:fs';
import { parseJson } from '../../formats/documents';
import { readFile, writeAtomically } from '../../formats/files';
import { fields, flag, listOf, mapOf, text, versionOne } from '../../formats/values';

export interface Journal {
  readonly version: 1;
  /** The machines that `--machine` named. */
  named: string[];
  /** The machines that this roll is through with. */
  done: string[];
  /** Addresses of the new server groups that live machines have yet to enter. */
  groups: string[];
  /** The machines that have passed `--before` and not `--after`, by name. */
  started: Record<string, Started>;
}

export interface Started {
  /** The ids that the resources to replace had, by Terraform address. */
  readonly oldIds: Record<string, string>;
  /** The IP addresses of the ports that stay, by Terraform address. */
  readonly addresses: Record<string, string[]>;
  /** For want of `--after`, the user was told to join it and to run again. */
  readonly paused?: boolean;
}

const started = fields<Started>({ oldIds: mapOf(text), addresses: mapOf(listOf(text)), paused: flag }, [
  'oldIds',
  'addresses',
]);
const journal = fields<Journal>(
  {
    version: versionOne,
    named: listOf(text),
    done: listOf(text),
    groups: listOf(text),
    started: mapOf(started),
  },
  ['version', 'named', 'done', 'groups', 'started'],
);

/** The journal for a run with these `--machine` names. Only a run with the same names skips those that are done. */
export function openJournal(file: string, machines: readonly string[]): Journal {
  const named = [...new Set(machines)].sort();
  if (!fs.existsSync(file)) return { version: 1, named, done: [], groups: [], started: {} };
  const earlier = readFile(file, (source) => {
    try {
      return journal(parseJson(source));
    } catch (error) {
      const advice = 'restore it, or delete it once you have checked that every replaced machine has joined';
      throw new Error(`${(error as Error).message} (this is the journal of a roll: ${advice})`, {
        cause: error,
      });
    }
  });
  const goesOn = named.length > 0 && named.join() === earlier.named.join();
  return { ...earlier, named, done: goesOn ? earlier.done : [] };
}

export function saveJournal(file: string, content: Journal): void {
  const isEmpty = content.done.length + content.groups.length + Object.keys(content.started).length === 0;
  if (isEmpty) fs.rmSync(file, { force: true });
  else writeAtomically(file, `${JSON.stringify(content, null, 2)}\n`);
}
