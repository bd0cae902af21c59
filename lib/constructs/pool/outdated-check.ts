// The Terraform check that compares what live machines recorded with what the code now asks for.
import { Construct } from 'constructs';
import { OUTDATED_HEADING, portReason, SPEC_KEY } from '../../model/outdated';
import { Blocks, revealed } from '../../terraform/blocks';
import { expression, text } from '../../terraform/text';
import type { Machine } from '../machine';
import { Template } from './template';

interface Assertion {
  readonly condition: string;
  readonly error_message: string;
}

/** Returns the check's address. */
export function checkForOutdated(scope: Construct, template: Template, machines: readonly Machine[]): string {
  const { prefix, props } = template.pool;
  const assert = [outdatedMachines(template, machines)];
  if (props.dataVolumes?.length) assert.push(differingVolumes(template, machines));
  new Blocks(scope, 'Check', () => ({ check: { [prefix]: { assert } } }));
  return `check.${prefix}`;
}

function outdatedMachines(template: Template, machines: readonly Machine[]): Assertion {
  const { pool, locals } = template;
  const rows = locals.table(
    `${pool.prefix}_specs`,
    machines.map((machine) => [machine.name, ...liveAndWanted(template, machine), machine._record.group]),
  );
  // A machine that changes zone may get a new group, whose unknown id would hide the whole warning.
  const group = 'strcontains(row[1], regex("zone=[^ ]+", row[2])) ? row[3] : ""';
  const specs = `[for row in ${rows} : { name = row[0], live = row[1], wanted = format("%s %s", row[2], ${group}) }]`;
  // A part that only one side has is unknown, and is not held against the machine.
  const part = 'split("=", word)[0]';
  const differing = 'setsubtract(compact(split(" ", m.live)), split(" ", m.wanted))';
  const reasons = `[for word in ${differing} : ${part} if strcontains(format(" %s", m.wanted), format(" %s=", ${part}))]`;
  const all = `[for m in ${specs} : { name = m.name, reasons = ${reasons} } if m.live != m.wanted]`;
  const lines = `[for m in ${all} : format("%s (%s)", m.name, join(", ", m.reasons)) if length(m.reasons) > 0]`;
  const outdated = locals.set(`${pool.prefix}_outdated`, expression(revealed(`join("; ", ${lines})`)));
  return {
    condition: expression(`${outdated} == ""`),
    error_message:
      `${OUTDATED_HEADING} ${expression(outdated)}. They run an older specification, and no apply changes that. ` +
      'Replace them with "openstack-pools roll", or with -replace of each server and of the root volume or port named.',
  };
}

function liveAndWanted(template: Template, machine: Machine): [string, string] {
  const recorded = (address: string): string => expression(`try(${address}.metadata["${SPEC_KEY}"], "")`);
  const live: string[] = [];
  const wanted: string[] = [];
  if (machine._root) {
    live.push(recorded(machine._root.placed.address));
    wanted.push(template.records.ofRootVolume(machine._spec));
  }
  for (const { placed, fixedAddresses } of machine._ports.filter(({ attached }) => attached)) {
    const reason = portReason(placed.key);
    const fixed =
      fixedAddresses.length > 0 &&
      template.locals.set(`${machine.name}_${reason}_addresses`, fixedAddresses.map(text));
    const missing = fixed
      ? expression(`join("", setsubtract(${fixed}, ${placed.address}.all_fixed_ips))`)
      : '';
    live.push(`${reason}=${expression(`${placed.address}.network_id`)}${missing}`);
    const network = template.locals.set(
      `${template.pool.prefix}_${reason}_network`,
      template.lookups.networkIds.get(placed.key),
    );
    wanted.push(`${reason}=${expression(network)}`);
  }
  return [[...live, recorded(machine._server)].join(' '), [...wanted, machine._record.words].join(' ')];
}

function differingVolumes({ pool, locals }: Template, machines: readonly Machine[]): Assertion {
  const entries = machines.flatMap((machine) =>
    machine._data.map(({ resource, placed }) => ({
      name: placed.name,
      live: expression(`[${placed.address}.size, ${placed.address}.volume_type]`),
      size: resource.sizeInput,
      type: resource.volumeTypeInput ?? '',
    })),
  );
  const volumes = locals.set(`${pool.prefix}_data_volumes`, entries);
  const names = `[for v in ${volumes} : v.name if v.live[0] < v.size || (v.type == "" ? false : v.live[1] != v.type)]`;
  return {
    condition: expression(`length(${names}) == 0`),
    error_message:
      `These data volumes are smaller than the code says, or of another type: ${expression(`join(", ", ${names})`)}. ` +
      'No apply changes a data volume. Use "openstack volume set" with --size or --type.',
  };
}
