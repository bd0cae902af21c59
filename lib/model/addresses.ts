import * as ipaddr from 'ipaddr.js';

// ipaddr.js also accepts forms such as "10.1" and "010.0.0.1", which Neutron does not.
export function isAddress(text: string): boolean {
  return ipaddr.IPv4.isValidFourPartDecimal(text) || (ipaddr.IPv6.isValid(text) && !text.includes('%'));
}

export function isIpv6(addressOrCidr: string): boolean {
  return addressOrCidr.includes(':');
}

/** An address or CIDR as Neutron reports it. */
export function canonical(addressOrCidr: string): string {
  const [address, ...prefix] = addressOrCidr.split('/');
  return [ipaddr.parse(address).toString(), ...prefix].join('/');
}

export function whyNotACidr(text: string): string | undefined {
  const [address, prefix] = text.split('/');
  if (!isAddress(address) || !ipaddr.isValidCIDR(text))
    return 'is no CIDR: write it like 10.0.0.0/24 or fd00::/64';
  // Neutron would report it without the zero, which Terraform takes for a change.
  if (/^0\d/.test(prefix)) return 'has a zero before its prefix length: drop it';
  const network = `${edgesOf(text).first}/${prefix}`;
  return network === canonical(text) ? undefined : `has host bits set: write ${network}`;
}

/** Why the address cannot be given to a port on a network with these subnets. */
export function whyNotUsable(address: string, cidrs: readonly string[] | undefined): string | undefined {
  if (!isAddress(address)) return 'is no IP address: write it like 10.0.0.5';
  if (!cidrs) return undefined;
  const subnet = cidrs.find((cidr) => contains(cidr, address));
  if (!subnet) return `is outside the network's subnets: choose an address in ${cidrs.join(' or ')}`;
  const { first, last } = edgesOf(subnet);
  const isEdge = canonical(address) === first || (!isIpv6(address) && address === last);
  return isEdge ? `is the network or broadcast address of ${subnet}: choose another` : undefined;
}

/** Whether the CIDR holds the address, or all of the other CIDR. */
export function contains(cidr: string, addressOrCidr: string): boolean {
  if (isIpv6(cidr) !== isIpv6(addressOrCidr)) return false;
  const [address, prefix] = addressOrCidr.split('/');
  const range = ipaddr.parseCIDR(cidr);
  return ipaddr.parse(address).match(range) && (prefix === undefined || Number(prefix) >= range[1]);
}

export function isAfter(address: string, other: string): boolean {
  const bytes = (text: string): Buffer => Buffer.from(ipaddr.parse(text).toByteArray());
  return bytes(address).compare(bytes(other)) > 0;
}

/** The address that Neutron gives to a subnet's router. */
export function gatewayOf(cidr: string): string {
  const bytes = ipaddr.parse(edgesOf(cidr).first).toByteArray();
  bytes[bytes.length - 1] += 1;
  return ipaddr.fromByteArray(bytes).toString();
}

function edgesOf(cidr: string): { first: string; last: string } {
  const family = isIpv6(cidr) ? ipaddr.IPv6 : ipaddr.IPv4;
  return {
    first: family.networkAddressFromCIDR(cidr).toString(),
    last: family.broadcastAddressFromCIDR(cidr).toString(),
  };
}
