/** Code for the address that installers use, out of a list: IPv4 where there is one. */
export function mainAddressCode(addresses: string): string {
  return `concat([for ip in ${addresses} : ip if !strcontains(ip, ":")], ${addresses})[0]`;
}
