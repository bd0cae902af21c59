import type { BaremetalNode } from '../model/node';
import { Catalog } from './catalog';
import { Claims } from './claims';
import type { Findings } from './findings';
import { BaremetalPool, isBaremetal, Pool } from './pools';

/** The baremetal pools, with the nodes that they could have and those that they have. */
export interface Fleet {
  readonly pools: readonly BaremetalPool[];
  readonly catalog: Catalog;
  readonly claims: Claims;
}

export function surveyFleet(
  nodes: readonly BaremetalNode[],
  allPools: readonly Pool[],
  findings: Findings,
): Fleet {
  const pools = allPools.filter(isBaremetal);
  const catalog = new Catalog(nodes, pools);
  return { pools, catalog, claims: new Claims(catalog, pools, findings) };
}
