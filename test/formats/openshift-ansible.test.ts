import { readAnsibleVariables } from '../../lib/formats/ansible-variables';
import { interpretAnsibleVariables as interpret } from '../../lib/formats/openshift-ansible';
import { refusal, saved, SECRET } from './support';

const read = (name: string, content: unknown) => interpret(readAnsibleVariables(saved(name, content)));

test('the router and the registry default to the infra region', () => {
  expect(interpret({})).toStrictEqual({
    services: [
      { name: 'router', selector: 'region=infra' },
      { name: 'registry', selector: 'region=infra', replicas: 1 },
    ],
    schedulable: true,
    labels: {},
    warnings: [],
  });
});

const VARIABLES = {
  openshift_hosted_router_selector: 'region = edge',
  openshift_hosted_router_replicas: 2,
  openshift_hosted_registry_storage_kind: 'nfs',
  openshift_prometheus_node_selector: { infra: 'true' },
  openshift_node_labels: { region: 'edge' },
  openshift_schedulable: false,
  oreg_auth_password: `{{ ${SECRET} }}`,
};

const INI = `
[masters]
master-0 openshift_schedulable=true

[OSEv3:vars]
; the edge
openshift_hosted_router_selector='region = edge'  # two nodes
openshift_hosted_router_replicas = 2
openshift_hosted_registry_storage_kind=nfs
openshift_prometheus_node_selector={"infra": "true",}
openshift_node_labels="{'region': 'edge'}"
openshift_schedulable=False
oreg_auth_password=${SECRET}'
`;

const YAML = `---
openshift_hosted_router_selector: region = edge
openshift_hosted_router_replicas: 2
openshift_hosted_registry_storage_kind: nfs
openshift_prometheus_node_selector: { infra: true }
openshift_node_labels: { region: edge }
openshift_schedulable: no
oreg_auth_password: !vault ${SECRET}
`;

test.each([
  ['OSEv3.json', VARIABLES],
  ['OSEv3', YAML],
  ['hosts', INI],
  ['hosts.yml', { all: { children: { OSEv3: { vars: VARIABLES } } } }],
])('%s gives the services and labels, and nothing else', (name, content) => {
  expect(read(name, content)).toStrictEqual({
    services: [
      { name: 'router', selector: 'region=edge', replicas: 2 },
      { name: 'registry', selector: 'region=infra' },
      { name: 'prometheus', selector: { infra: 'true' } },
    ],
    schedulable: false,
    labels: { region: 'edge' },
    warnings: [],
  });
});

test.each([
  [undefined, 'a=old', 'rename it to openshift_hosted_router_selector'],
  ['', 'a=old', 'rename it'],
  ['a=new', 'a=new', 'overrides it'],
])('with the new selector %j beside the old one, the router gets %s', (current, selector, warning) => {
  const result = interpret({ openshift_router_selector: 'a=old', openshift_hosted_router_selector: current });
  expect(result.services[0].selector).toBe(selector);
  expect(result.warnings).toEqual([expect.stringContaining(warning)]);
});

test('empty and null values are dropped at any depth, but not false or 0', () => {
  const result = interpret({
    openshift_node_labels: { a: '', b: null, c: { d: [null], e: {} }, f: false, g: 0 },
    openshift_logging_es_nodeselector: { region: '' },
    openshift_hosted_router_replicas: 0,
  });
  expect(result.labels).toEqual({ f: 'false', g: '0' });
  expect(result.services.map(({ name, replicas }) => [name, replicas])).toEqual([
    ['router', 0],
    ['registry', 1],
  ]);
});

test('a service that is switched off is left out, and the infra selector is the default', () => {
  const { services } = interpret({
    openshift_hosted_manage_registry: 'false',
    openshift_hosted_infra_selector: 'type=infra',
    openshift_metrics_install_metrics: false,
    openshift_metrics_heapster_nodeselector: { a: 'b' },
  });
  expect(services).toEqual([{ name: 'router', selector: 'type=infra' }]);
});

test.each([
  [['y', 'YES', 't', 'True', 'on', '1', 1, true, null], true, 0],
  [['n', 'No', 'f', 'FALSE', 'off', '0', 0, false], false, 0],
  [['maybe'], false, 1],
])('openshift_schedulable reads %j as %s', (words, schedulable, warnings) => {
  for (const word of words) {
    expect(interpret({ openshift_schedulable: word })).toMatchObject({
      schedulable,
      warnings: { length: warnings },
    });
  }
});

test('a variable in the wrong letter case gives a warning', () => {
  expect(interpret({ OPENSHIFT_SCHEDULABLE: 'no' }).warnings).toEqual([
    expect.stringContaining('lower case'),
  ]);
});

test.each([
  [
    'v.yml',
    `openshift_hosted_router_selector: "{{ ${SECRET} }}"`,
    'openshift_hosted_router_selector: holds a Jinja',
  ],
  [
    'v.yml',
    'openshift_hosted_router_replicas: {{ routers }}',
    'openshift_hosted_router_replicas: holds a Jinja',
  ],
  ['v.yml', 'openshift_node_labels:\n  zone: {{ zone }}', 'openshift_node_labels: holds a Jinja'],
  ['v.yml', 'openshift_hosted_router_selector: infra', 'text such as "region=infra"'],
  ['v.yml', '$ANSIBLE_VAULT;1.1;AES256\n3132', 'is encrypted'],
  ['v.yml', '', 'is empty'],
  ['hosts', '[masters]\nmaster-0\n', 'has no section [OSEv3:vars]'],
  ['hosts', `[OSEv3:vars]\n${SECRET}\n`, 'line 2: is not name=value'],
])('%s with %j is refused', (name, text, message) => {
  expect(refusal(() => read(name, text))).toContain(message);
});
