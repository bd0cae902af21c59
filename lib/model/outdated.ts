// What a synthesized stack tells `openstack-pools roll` through Terraform's own messages.

/** The metadata key in which a server or root volume records the specification that it was made from. */
export const SPEC_KEY = 'openstack-pools:spec';

/** The metadata key in which a server records the root volume and extra networks that it was made with. */
export const ATTACHED_KEY = 'openstack-pools:attached';

/** Starts the warning `Outdated machines: prod-db-0 (image, zone); prod-db-1 (port). …`. */
export const OUTDATED_HEADING = 'Outdated machines:';

/** Starts the error of a server group whose policy is not the one that the code asks for. */
export const POLICY_HEADING = 'Changed policy:';

export const ROOT_VOLUME_REASON = 'root_volume';

/** The reason given when a port, and not only the server, has to be replaced. */
export function portReason(extraNetwork?: string): string {
  return extraNetwork === undefined ? 'port' : `port_${extraNetwork}`;
}
