// One stack's pools, as placement.json describes them.
import * as path from 'node:path';
import { PlacedGroup, PlacedMachine, PlacedPool, StackPlacement } from '../../model/placement';
import type { Machine } from '../machine';
import type { MachinePool } from '../machine-pool';
import type { PlannedPool, Planning } from './planning';

export function stackPlacement(
  pools: readonly MachinePool[],
  planning: Planning,
  folder: string,
): StackPlacement {
  const planned = [...planning.pools]
    .filter(([pool]) => pools.includes(pool))
    .sort(([a], [b]) => (a._spec.prefix < b._spec.prefix ? -1 : 1));
  const deferred = [...new Set(planned.flatMap(([, { deferred }]) => deferred))];
  return {
    version: 1,
    machines: planned.flatMap(([pool, plan]) =>
      pool.machines.map((machine) => placedMachine(pool, plan, machine)),
    ),
    pools: planned.map(([pool, plan]) => placedPool(pool, plan, folder)),
    groups: placedGroups(planned.map(([pool]) => pool)),
    deferredProblems: deferred.length ? deferred : undefined,
  };
}

function placedMachine(pool: MachinePool, { assignments }: PlannedPool, machine: Machine): PlacedMachine {
  const assignment = assignments.get(machine.name);
  const hostname = machine.instance.hypervisorHostnameInput;
  return {
    name: machine.name,
    cluster: pool._spec.props.clusterName,
    pool: pool.name,
    address: machine._server,
    ordinal: machine.ordinal,
    zone: machine.zone,
    group: pool._template.groups.of(machine.ordinal)?.name,
    pin: machine._spec.pin,
    node: assignment
      ? { name: assignment.node.name, uuid: assignment.node.uuid }
      : hostname
        ? { uuid: hostname }
        : undefined,
    pinWritten: assignment?.pinWritten,
    ports: machine._ports.map(({ placed }) => placed),
    rootVolume: machine._root?.placed,
    dataVolumes: machine._data.length ? machine._data.map(({ placed }) => placed) : undefined,
    floatingIp: machine._floatingIp,
  };
}

function placedPool(pool: MachinePool, { request }: PlannedPool, folder: string): PlacedPool {
  const { clusterName, controlPlane = false, inventory } = pool._spec.props;
  const file = inventory?._file && path.relative(folder, inventory._file).replaceAll(path.sep, '/');
  return {
    cluster: clusterName,
    name: pool.name,
    controlPlane,
    inventory: file,
    check: pool._check,
    request,
  };
}

function placedGroups(pools: readonly MachinePool[]): PlacedGroup[] {
  const groups = new Map<string, PlacedGroup>();
  for (const { _spec, _template } of pools) {
    const ordinals = _spec.props.managedExternally
      ? _spec.domains.keys()
      : _spec.machines.map(({ ordinal }) => ordinal);
    for (const ordinal of ordinals) {
      const use = _template.groups.of(ordinal);
      const isOwn = use?.group?.resource.cdktfStack === _template.locals.cdktfStack;
      if (use) groups.set(use.name, isOwn ? use.group!.placed : { name: use.name });
    }
  }
  return [...groups.values()];
}
