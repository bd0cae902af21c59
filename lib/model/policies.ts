// The policies of a server group, as Nova names them, and our word for having no group.
export const HARD_ANTI_AFFINITY = 'anti-affinity';
export const HARD_AFFINITY = 'affinity';
export const DISABLED = 'disabled';
export const POLICIES = [HARD_ANTI_AFFINITY, 'soft-anti-affinity', HARD_AFFINITY, 'soft-affinity', DISABLED];
