// Matches the stack's server groups with live ones: by the mapping, else by their members, else by name.
import { PlacedGroup } from '../../model/placement';
import { DISABLED, HARD_ANTI_AFFINITY } from '../../model/policies';
import { ServerGroup } from '../../openstack/nova';
import { called, Findings } from './findings';
import { Mapping } from './mapping';

export function adoptGroup(
  placed: PlacedGroup & { address: string },
  memberIds: readonly string[],
  live: readonly ServerGroup[],
  mapping: Mapping,
  findings: Findings,
): void {
  const { address, name, policy, variable, maxServerPerHost = 1 } = placed;
  const given = mapping.get(address);
  const joined = live.filter(({ members }) => members.some((id) => memberIds.includes(id)));
  const candidates = given === undefined && joined.length > 0 ? joined : called(live, given ?? name);
  const created = `a new group ${name} is created, which its machines enter when they are replaced`;
  if (candidates.length === 0 && given)
    findings.problems.push(`there is no server group ${given}: correct the mapping`);
  else if (candidates.length === 0 && policy !== DISABLED)
    findings.warnings.push(`no live group is found: ${created}`);
  const group = findings.only(address, candidates);
  if (!group) return;

  // Imported with another policy, the group would stop every plan.
  const [has, wanted] = [describe(group.policy, group.maxServerPerHost), describe(policy!, maxServerPerHost)];
  if (has !== wanted) {
    const setting = variable ? `the default of ${variable}` : 'the policy';
    findings.warnings.push(
      `the group ${group.name} has ${has} and the code asks for ${wanted}, so it is left out${policy === DISABLED ? '' : ` and ${created}`}. To keep it, make ${setting} ${has} in the code, synthesize and adopt again`,
    );
  } else if (given === undefined && findings.imports.some(({ id }) => id === group.id)) {
    findings.warnings.push(
      `the group ${group.name} serves several groups of the code, and is only the first of them: ${created}`,
    );
  } else findings.add(address, group);
}

function describe(policy: string, perHost: number): string {
  return policy === HARD_ANTI_AFFINITY && perHost > 1 ? `${policy} (${perHost} per host)` : policy;
}
