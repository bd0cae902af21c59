// Names become Terraform addresses, and a changed address is a destroyed server: never change these rules.
import { createHash } from 'node:crypto';

export const CONTROL_PLANE = 'control-plane';
const MAX_HOSTNAME = 63;

export function poolPrefix(cluster: string | undefined, pool: string): string {
  return cluster === undefined ? pool : `${cluster}-${pool}`;
}

export function machineName(prefix: string, ordinal: number): string {
  return `${prefix}-${ordinal}`;
}

/** The name of a variable or an output. */
export function snakeName(name: string, suffix: string): string {
  return `${name.replaceAll('-', '_')}_${suffix}`;
}

/** Any text as part of a Terraform name. Different texts stay different. */
export function slug(text: string): string {
  const safe = text.replace(/[^A-Za-z0-9-]/g, '-');
  return safe === text ? text : `${safe}-${digest(text)}`;
}

export function digest(text: string): string {
  return createHash('sha256').update(text).digest('hex').slice(0, 8);
}

/** Why the text cannot be one part of a hostname. */
export function whyNotAHostnamePart(name: unknown): string | undefined {
  if (typeof name === 'string' && /^[a-z0-9]([a-z0-9-]*[a-z0-9])?$/.test(name)) return undefined;
  return 'is no hostname: use lower-case letters, digits and inner "-"';
}

/** Why the text cannot be both a hostname and a Terraform name. */
export function whyNotAName(name: string): string | undefined {
  const problem = whyNotAHostnamePart(name);
  if (problem) return problem;
  if (/^\d/.test(name)) return 'starts with a digit, which a Terraform name cannot: start it with a letter';
  if (name.length <= MAX_HOSTNAME) return undefined;
  return `has ${name.length} characters and Nova cuts hostnames at ${MAX_HOSTNAME}: shorten it`;
}

export function isUuid(text: string): boolean {
  return /^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/i.test(text);
}
