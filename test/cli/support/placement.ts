import { PinMethod } from '../../../lib/model/pins';
import { uuidOf } from '../../openstack/support/fake-cloud';

export const PLACEMENT = 'cdktf.out/stacks/prod/placement.json';

export function machine(pool: string, ordinal: number, fields: object = {}) {
  const name = `prod-${pool}-${ordinal}`;
  return {
    name,
    cluster: 'prod',
    pool,
    ordinal,
    address: `openstack_compute_instance_v2.${name}`,
    ...fields,
  };
}

/** The placement of one pool `db`, whose machines are planned for the nodes of these indexes. */
export function pinnedPool(
  indexes: number[],
  { method = PinMethod.CAPABILITY, inventory = 'inventory.json', selector = '', byName = false } = {},
) {
  const machines = indexes.map((index, ordinal) =>
    machine('db', ordinal, {
      pin: `prod-db-${ordinal}`,
      node: { name: `node-${index}`, uuid: byName ? undefined : uuidOf(index) },
      pinWritten: method === PinMethod.HYPERVISOR,
    }),
  );
  const request = {
    id: 'prod-db',
    placement: { kind: 'pinned', method, pin: 'prod-db-%index%', selector },
    machines: machines.map(({ name, ordinal }) => ({ name, ordinal, pin: name })),
  };
  const pool = {
    cluster: 'prod',
    name: 'db',
    controlPlane: false,
    inventory: `../../../${inventory}`,
    request,
  };
  return { version: 1, machines, pools: [pool] };
}
