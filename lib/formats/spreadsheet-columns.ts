// What each heading of a spreadsheet means.
import type { BaremetalNode } from '../model/node';
import { PIN_KEY } from '../model/pins';
import { quoted } from './errors';
import { snakeCase } from './values';

export type Field = Exclude<keyof BaremetalNode, 'unpinnedResourceClass'>;

export type Column =
  | { readonly kind: 'field'; readonly key: Field; readonly heading: string; readonly unit?: string }
  | {
      readonly kind: 'capability' | 'credential' | 'ignored';
      readonly key: string;
      readonly heading: string;
    };

// Headings are compared without their separators, so that `Resource Class` and `RESOURCECLASS` are one.
const HEADINGS: Record<Field, RegExp> = {
  name: /^(node)?name$/,
  uuid: /^(node)?uuid$/,
  capabilities: /^capabilit(y|ies)$/,
  traits: /^traits?$/,
  resourceClass: /^resourceclass$/,
  conductorGroup: /^conductorgroup$/,
  cpus: /^(cpus?|cpucount)$/,
  memoryMb: /^(?:memory|ram)(?:([mgt])i?b)?$/,
  localGb: /^(?:disk|local(?=.))(?:([gt])i?b)?$/,
  cpuArch: /^(cpu)?arch(itecture)?$/,
  provisionState: /^provision(ing)?state$/,
  powerState: /^powerstate$/,
  maintenance: /^maintenance$/,
  maintenanceReason: /^maintenancereason$/,
  retired: /^retired$/,
  instanceUuid: /^instanceuuid$/,
  instanceName: /^instancename$/,
};

/** These name the node in a sheet that has neither a name nor a UUID column. */
const STAND_IN_NAME = /^(node|host|hostname|server|servername)$/;

// Errs towards withholding: a missing capability is reported and easily mended, a leaked password is not.
const CREDENTIAL_PART =
  /pass(?!thr)|pwd|secret|token|cred|user|login|logon|account|auth|community|kennwort|contrase|senha|wachtwoord|bmc|ipmi|drac|redfish|irmc|snmp|driver|instanceinfo|mgmt|management|console/;
const CREDENTIAL_WORD = /(^|_)(pm|pw|psw|mdp|\w*keys?|certs?|ssh|ilom?|imm|xcc|cimc|oob|url|admin)\d*(_|$)/;
const FREE_TEXT = /(^|_)(notes?|comments?|remarks?|description)(_|$)/;

function squeezed(heading: string): string {
  return snakeCase(heading).replaceAll('_', '');
}

function fieldOf(heading: string): Field | undefined {
  const word = squeezed(heading);
  return (Object.keys(HEADINGS) as Field[]).find((key) => HEADINGS[key].test(word));
}

function identifies(heading: string): boolean {
  return ['name', 'uuid'].includes(fieldOf(heading) ?? '');
}

/** How many cells are known headings, or 0 when none of them could identify a node. */
export function rateHeader(cells: readonly string[]): number {
  const standsIn = (cell: string): boolean => STAND_IN_NAME.test(squeezed(cell));
  if (!cells.some((cell) => identifies(cell) || standsIn(cell))) return 0;
  return cells.filter(fieldOf).length + (cells.some(identifies) ? 0 : 1);
}

export function readColumns(headings: readonly string[]): Column[] {
  const standIn = headings.some(identifies) ? -1 : headings.findIndex((h) => STAND_IN_NAME.test(squeezed(h)));
  const columns = headings.map((heading, index): Column =>
    index === standIn ? { kind: 'field', key: 'name', heading } : readColumn(heading),
  );
  const seen = new Map<string, Column>();
  for (const column of columns.filter(({ kind }) => kind === 'field' || kind === 'capability')) {
    const first = seen.get(column.key);
    if (first) {
      const both = `${quoted(first.heading)} and ${quoted(column.heading)}`;
      throw new Error(`the columns ${both} mean the same: remove or rename one`);
    }
    seen.set(column.key, column);
  }
  const node = columns.find(({ kind, heading }) => kind === 'capability' && squeezed(heading) === 'node');
  if (node && !seen.has('name')) {
    throw new Error(`the column ${quoted(node.heading)} may hold names or pins: call it "name" or "pin"`);
  }
  return columns;
}

function readColumn(heading: string): Column {
  const word = squeezed(heading);
  const field = fieldOf(heading);
  if (field === 'memoryMb' || field === 'localGb') {
    return { kind: 'field', key: field, heading, unit: HEADINGS[field].exec(word)?.[1] };
  }
  if (field) return { kind: 'field', key: field, heading };

  const key = snakeCase(heading);
  if (CREDENTIAL_PART.test(word) || CREDENTIAL_WORD.test(key)) return { kind: 'credential', key, heading };
  if (key === '' || FREE_TEXT.test(key)) return { kind: 'ignored', key, heading };
  return { kind: 'capability', key: key === 'pin' ? PIN_KEY : key, heading };
}
