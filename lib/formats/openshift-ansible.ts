// What openshift-ansible's variables say about services and nodes. No other variable is looked at.
import { within } from './errors';
import { parsePythonLiteral } from './python-literal';
import {
  count,
  flag,
  isBlank,
  isMapping,
  mapOf,
  type Mapping,
  type Reader,
  text,
  withoutUndefined,
} from './values';

export interface AnsibleService {
  name: string;
  selector?: string | Record<string, string>;
  replicas?: number;
}

export interface AnsibleSettings {
  services: AnsibleService[];
  schedulable: boolean;
  labels: Record<string, string>;
  warnings: string[];
}

const DEFAULT_SELECTOR = 'region=infra';

const LOGGING = 'openshift_logging_install_logging';
const METRICS = 'openshift_metrics_install_metrics';

/** Each row: the service, its selector, the switch that turns it off, and its replica count. */
const OPTIONAL_SERVICES: readonly (readonly [string, string, string, string?])[] = [
  ['logging-curator', 'openshift_logging_curator_nodeselector', LOGGING],
  ['logging-curator-ops', 'openshift_logging_curator_ops_nodeselector', LOGGING],
  ['logging-es', 'openshift_logging_es_nodeselector', LOGGING, 'openshift_logging_es_cluster_size'],
  [
    'logging-es-ops',
    'openshift_logging_es_ops_nodeselector',
    LOGGING,
    'openshift_logging_es_ops_cluster_size',
  ],
  [
    'logging-kibana',
    'openshift_logging_kibana_nodeselector',
    LOGGING,
    'openshift_logging_kibana_replica_count',
  ],
  [
    'logging-kibana-ops',
    'openshift_logging_kibana_ops_nodeselector',
    LOGGING,
    'openshift_logging_kibana_ops_replica_count',
  ],
  [
    'metrics-cassandra',
    'openshift_metrics_cassandra_nodeselector',
    METRICS,
    'openshift_metrics_cassandra_replicas',
  ],
  [
    'metrics-hawkular',
    'openshift_metrics_hawkular_nodeselector',
    METRICS,
    'openshift_metrics_hawkular_replicas',
  ],
  ['metrics-heapster', 'openshift_metrics_heapster_nodeselector', METRICS],
  ['prometheus', 'openshift_prometheus_node_selector', 'openshift_hosted_prometheus_deploy'],
  [
    'provisioners-efs',
    'openshift_provisioners_efs_nodeselector',
    'openshift_provisioners_install_provisioners',
  ],
  ['template-service-broker', 'template_service_broker_selector', 'template_service_broker_install'],
];

export function interpretAnsibleVariables(variables: Record<string, unknown>): AnsibleSettings {
  const warnings = Object.keys(variables)
    .filter((name) => /^openshift_\w+$/i.test(name) && name !== name.toLowerCase())
    .map((name) => `${name} is ignored, as Ansible tells letter cases apart: write it in lower case`);
  const services = [
    hostedService(variables, 'router', warnings),
    hostedService(variables, 'registry', warnings),
    ...OPTIONAL_SERVICES.map((row) => optionalService(variables, ...row)),
  ];
  return {
    services: services.filter((service) => service !== undefined),
    schedulable: isSchedulable(variables, warnings),
    labels: variable(variables, 'openshift_node_labels', labelMap) ?? {},
    warnings,
  };
}

function hostedService(variables: Mapping, name: string, warnings: string[]): AnsibleService | undefined {
  if (variable(variables, `openshift_hosted_manage_${name}`, flag) === false) return undefined;
  const [current, old] = [`openshift_hosted_${name}_selector`, `openshift_${name}_selector`];
  const chosen = variable(variables, current, selector);
  if (!isBlank(variables[old])) {
    warnings.push(
      `${old} is deprecated${chosen ? `, and ${current} overrides it: remove it` : `: rename it to ${current}`}`,
    );
  }
  // Without shared storage, a second registry would not see the images of the first.
  const single = name === 'registry' && isBlank(variables.openshift_hosted_registry_storage_kind);
  return withoutUndefined({
    name,
    selector:
      chosen ??
      variable(variables, old, selector) ??
      variable(variables, 'openshift_hosted_infra_selector', selector) ??
      DEFAULT_SELECTOR,
    replicas: variable(variables, `openshift_hosted_${name}_replicas`, count) ?? (single ? 1 : undefined),
  });
}

function optionalService(
  variables: Mapping,
  name: string,
  selectorName: string,
  switchName: string,
  replicasName?: string,
): AnsibleService | undefined {
  if (isBlank(variables[selectorName]) || variable(variables, switchName, flag) === false) return undefined;
  const chosen = variable(variables, selectorName, selector);
  if (!chosen) return undefined;
  const replicas = replicasName ? variable(variables, replicasName, count) : undefined;
  return withoutUndefined({ name, selector: chosen, replicas });
}

function isSchedulable(variables: Mapping, warnings: string[]): boolean {
  const word = variable(variables, 'openshift_schedulable', text);
  try {
    return flag(word ?? true);
  } catch {
    warnings.push(
      'openshift_schedulable is neither true nor false, which counts as false: write one of them',
    );
    return false;
  }
}

/** One variable's value, or nothing when it is empty. */
function variable<T>(variables: Mapping, name: string, read: Reader<T>): T | undefined {
  return within(name, () => {
    const written = variables[name];
    const json = JSON.stringify(written) ?? '';
    // YAML reads a template without quotes as a map whose key is a map.
    if (/\{[{%]|^\{"\{|:\{"\{/.test(json)) {
      throw new Error('holds a Jinja template, which only Ansible can fill in: write the value out');
    }
    if (json.includes('$ANSIBLE_VAULT')) throw new Error('is encrypted: write the value out');
    const isLiteral = typeof written === 'string' && written.trimStart().startsWith('{');
    const value = withoutEmpties(isLiteral ? parsePythonLiteral(written) : written);
    return value === undefined ? undefined : read(value);
  });
}

function withoutEmpties(value: unknown): unknown {
  if (typeof value !== 'object' || value === null) return isBlank(value) ? undefined : value;
  const kept = Object.entries(value)
    .map(([key, item]) => [key, withoutEmpties(item)])
    .filter(([, item]) => item !== undefined);
  if (kept.length === 0) return undefined;
  return Array.isArray(value) ? kept.map(([, item]) => item) : Object.fromEntries(kept);
}

const labelMap = mapOf(text);

function selector(value: unknown): string | Record<string, string> {
  if (isMapping(value)) return labelMap(value);
  const terms = typeof value === 'string' ? value.replace(/\s/g, '') : '';
  if (terms.includes('=')) return terms;
  throw new Error('must be a map of labels, or text such as "region=infra"');
}
