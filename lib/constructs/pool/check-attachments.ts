// The props for a pool's volumes, networks and addresses.
import { Construct } from 'constructs';
import { isAddress } from '../../model/addresses';
import { whyNotAHostnamePart } from '../../model/names';
import { didYouMean } from '../../model/suggest';
import { hasTokens } from '../../terraform/text';
import {
  refuse,
  refuseIf,
  requireCidr,
  requirePlain,
  requireText,
  requireUnique,
  requireWhole,
  shown,
} from '../checks';
import { checkNetwork, externalNetworkOf } from '../surroundings/network';
import { MachinePoolProps } from './options';

export function checkAttachments(scope: Construct, props: MachinePoolProps): void {
  const { dataVolumes = [], extraNetworks = [] } = props;
  if (props.rootVolume) requireWhole(scope, 'rootVolume.sizeGiB', props.rootVolume.sizeGiB, 1);
  checkNames(scope, 'dataVolumes', dataVolumes);
  for (const { name, sizeGiB } of dataVolumes)
    requireWhole(scope, `the sizeGiB of data volume ${name}`, sizeGiB, 1);

  checkNetwork(scope, props.network);
  checkNames(scope, 'extraNetworks', extraNetworks);
  for (const { network } of extraNetworks) checkNetwork(scope, network);
  const networkNames = extraNetworks.map(({ name }) => name);
  if (networkNames.join(' ').length > 240) {
    refuse(
      scope,
      'the names of extraNetworks must fit in one metadata value, 240 characters in all: shorten them',
    );
  }
  for (const name of (props.perMachine ?? []).flatMap(({ extraAddresses = {} }) =>
    Object.keys(extraAddresses),
  )) {
    if (networkNames.includes(name)) continue;
    refuse(
      scope,
      `extraAddresses names ${shown(name)}${didYouMean(name, networkNames)}: add it to extraNetworks`,
    );
  }
  if (props.floatingIps) externalNetworkOf(scope, props.network);

  for (const group of listed(scope, 'securityGroups', props.securityGroups))
    requireText(scope, 'each of securityGroups', group);
  for (const pair of listed(scope, 'allowedAddressPairs', props.allowedAddressPairs)) {
    if (!hasTokens(pair) && !isAddress(pair)) requireCidr(scope, 'the allowed address pair', pair);
  }
}

function checkNames(scope: Construct, prop: string, entries: readonly { name: string }[]): void {
  const names = entries.map(({ name }) => name);
  requirePlain(scope, `each name in ${prop}`, names);
  for (const name of names) refuseIf(scope, `in ${prop}, the name`, name, whyNotAHostnamePart(name));
  requireUnique(scope, prop, names);
}

function listed(scope: Construct, prop: string, list: string[] = []): string[] {
  if (hasTokens(list)) {
    refuse(scope, `${prop} is one Terraform expression: give a plain list, whose entries may be expressions`);
  }
  return list;
}
