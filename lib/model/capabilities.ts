// Ironic's `properties.capabilities` string, read as nova/virt/ironic/driver.py reads it.

export interface ParsedCapabilities {
  readonly capabilities: Record<string, string>;
  /** Pieces that Nova drops or reads differently from how they look. */
  readonly warnings: string[];
}

export function parseCapabilities(text: string): ParsedCapabilities {
  const pairs = new Map<string, string>();
  const warnings: string[] = [];
  for (const piece of text.split(',')) {
    const pair = splitPair(piece);
    if (!pair) {
      if (piece.trim()) warnings.push(`Nova drops ${JSON.stringify(piece)}, which is not one key:value pair`);
      continue;
    }
    const [key, value] = pair;
    if (value !== value.trim())
      warnings.push(`Nova keeps the space in ${JSON.stringify(piece)}, so remove it`);
    if (pairs.has(key) && pairs.get(key) !== value) {
      warnings.push(`"${key}" is set twice: Nova takes the last value and Ironic the first`);
    }
    pairs.set(key, value);
  }
  return { capabilities: Object.fromEntries(pairs), warnings };
}

/** Sets one key, or removes it when there is no value. Every other piece survives byte for byte. */
export function withCapability(text: string, key: string, value: string | undefined): string {
  const others = text === '' ? [] : text.split(',').filter((piece) => splitPair(piece)?.[0] !== key);
  return (value === undefined ? others : [`${key}:${value}`, ...others]).join(',');
}

function splitPair(piece: string): [string, string] | undefined {
  const parts = piece.split(':');
  return parts.length === 2 && parts[0] && parts[1] ? [parts[0].trim(), parts[1]] : undefined;
}

// Attributes of the scheduler's HostState, which ComputeCapabilitiesFilter finds before a node's capabilities.
const SHADOWED = new Set(
  `host nodename uuid stats instances aggregates limits metrics service update updated host_ip cell_uuid cpu_info
  hypervisor_type hypervisor_version hypervisor_hostname num_instances num_io_ops free_ram_mb free_disk_mb
  total_usable_ram_mb total_usable_disk_gb vcpus_total vcpus_used ram_allocation_ratio cpu_allocation_ratio
  disk_allocation_ratio disk_mb_used failed_builds numa_topology pci_stats supported_instances
  allocation_candidates consume_from_request`.split(/\s+/),
);

export function isShadowed(key: string): boolean {
  return SHADOWED.has(key);
}

/** Why the text cannot be a pin or a tag. */
export function whyNotAMark(value: string): string | undefined {
  if (value === '') return 'is empty: give it a name';
  if (/[,:]/.test(value))
    return 'holds "," or ":", which separate capabilities and cannot be escaped: use "-"';
  // Nova reads the first word of a flavor's value as an operator.
  if (/[\s\p{Cc}]/u.test(value)) return 'holds a space or a control character: use "-"';
  if (/^(s?(==|!=|>=|<=)|=|s[<>]|<(in|all-in|or)>)$/.test(value))
    return "is one of Nova's operators: use a name";
  if (value.length > 255) return 'is longer than the 255 characters that a flavor can ask for: shorten it';
  return undefined;
}
