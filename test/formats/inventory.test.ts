import * as fs from 'node:fs';
import { checkNodes, readInventory } from '../../lib/formats/inventory';
import { nodeFromIronic } from '../../lib/formats/ironic-node';
import { UNPINNED_CLASS_KEY } from '../../lib/model/pins';
import { refusal, sample, saved, SECRET } from './support';

describe("a node of Ironic's API", () => {
  test('a null field is empty, and a field that was not asked for is absent', () => {
    const record = { uuid: 'u', name: null, provision_state: null, power_state: null, resource_class: null };
    expect(nodeFromIronic(record).node).toStrictEqual({
      uuid: 'u',
      provisionState: 'available',
      powerState: '',
      resourceClass: '',
    });
  });

  test('the server and the class before a pin are read, and secrets are not', () => {
    const { node } = nodeFromIronic({
      name: 'a',
      instance_uuid: 's',
      instance_info: { display_name: 'prod-db-0', configdrive: SECRET },
      driver_info: { ipmi_password: SECRET },
      extra: { [UNPINNED_CLASS_KEY]: 'bm.large', note: SECRET },
    });
    expect(node).toStrictEqual({
      name: 'a',
      instanceUuid: 's',
      instanceName: 'prod-db-0',
      unpinnedResourceClass: 'bm.large',
    });
  });

  test('a name left behind on a free node is not a server', () => {
    const { node } = nodeFromIronic({
      name: 'a',
      instance_uuid: null,
      instance_info: { display_name: 'old' },
    });
    expect(node.instanceName).toBe('');
  });

  test.each([
    [{ capabilities: 'node: a' }, { node: ' a' }, /^node "a": capabilities: Nova keeps the space/],
    [{ capabilities: { rack: 1 } }, { rack: '1' }, /Nova cannot read capabilities/],
    [{ cpus: 'many' }, {}, /cpus: must be a whole number.*ignored/],
  ])('the properties %j give a warning', (properties, capabilities, warning) => {
    expect(nodeFromIronic({ name: 'a', properties })).toEqual({
      node: { name: 'a', capabilities },
      warnings: [expect.stringMatching(warning)],
    });
  });
});

describe('listings', () => {
  const listing = readInventory(sample('node-list-long.json'));

  test('the nodes come sorted, with what placement needs', () => {
    expect(listing.cloud.nodes!.map((node) => node.name)).toEqual(
      [0, 1, 2, 3, 4, 5, 6, 7].map((n) => `node-00${n}`),
    );
    expect(listing.cloud.nodes![1]).toMatchObject({
      capabilities: { boot_mode: 'uefi', cpu_vt: 'true', profile: 'control' },
      cpus: 24,
      memoryMb: 131072,
      localGb: 480,
      resourceClass: 'bm.small',
      provisionState: 'active',
      instanceName: 'bm-prof',
    });
    expect(listing.cloud.nodes![7].maintenance).toBe(true);
  });

  test.each(['json', 'yaml', 'csv'])('%s reads the same under any name, with a BOM and CRLF', (format) => {
    const text = fs.readFileSync(sample(`node-list-long.${format}`), 'utf8');
    expect(readInventory(saved(`nodes.${format}`, text))).toEqual({ ...listing, format: 'node-list' });
    expect(readInventory(saved('nodes', `\ufeff${text.replace(/\r?\n/g, '\r\n')}`))).toEqual(listing);
  });

  test("Python's quoting in a CSV listing is undone", () => {
    const cell = String.raw`{u'capabilities': u'a:it\'s,b:caf\xe9,c:None', 'x': None}`;
    const { cloud } = readInventory(saved('n.csv', `Name,Properties\na,"${cell}"\n`));
    expect(cloud.nodes![0].capabilities).toEqual({ a: "it's", b: 'café', c: 'None' });
  });

  test('one node shown by itself is a listing of one', () => {
    expect(readInventory(sample('node-show-active.json')).cloud.nodes).toEqual([listing.cloud.nodes![2]]);
  });

  test("a page of the API's reply warns that nodes may be missing", () => {
    const { cloud, format, warnings } = readInventory(sample('nodes-detail-page.json'));
    expect([format, cloud.nodes!.length]).toEqual(['ironic-api', 3]);
    expect(listing.cloud.nodes).toEqual(expect.arrayContaining([...cloud.nodes!]));
    expect(warnings).toEqual([expect.stringMatching(/nodes-detail-page.json: is one page/)]);
  });

  test('a reply at the oldest microversion leaves names and classes unknown', () => {
    const nodes = readInventory(sample('nodes-detail-page-no-version-header.json')).cloud.nodes!;
    expect(nodes.map((node) => [node.name, node.resourceClass])).toEqual(
      Array(3).fill([undefined, undefined]),
    );
    expect(nodes.map((node) => node.provisionState)).toContain('available');
  });

  test.each([
    sample('node-list.json'),
    sample('node-list.table.txt'),
    saved('n.csv', 'UUID,Name,Instance UUID,Power State,Provisioning State,Maintenance\nu,a,,,,False\n'),
    saved('n.json', { nodes: [{ uuid: 'u', provision_state: 'available' }] }),
  ])('a listing without properties is refused with the command to run (%#)', (file) => {
    expect(refusal(() => readInventory(file))).toContain('node list --long -f json');
  });
});

describe('instackenv', () => {
  const bmc = { pm_type: 'ipmi', pm_addr: '192.0.2.1', pm_user: 'root', pm_password: SECRET };

  test('numbers may be strings, and capabilities a string, a map or absent', () => {
    const nodes = [
      { ...bmc, name: 'c', profile: 'compute' },
      { ...bmc, name: 'b', capabilities: { rack: 'r1' }, cpu: 8, disk: '' },
      {
        ...bmc,
        name: 'a',
        capabilities: 'node:controller-0',
        cpu: '24',
        memory: '6144',
        disk: '40',
        arch: 'x86_64',
      },
    ];
    expect(readInventory(saved('instackenv.json', { nodes }))).toEqual({
      format: 'instackenv',
      warnings: [],
      cloud: {
        nodes: [
          {
            name: 'a',
            capabilities: { node: 'controller-0' },
            cpus: 24,
            memoryMb: 6144,
            localGb: 40,
            cpuArch: 'x86_64',
          },
          { name: 'b', capabilities: { rack: 'r1' }, cpus: 8 },
          { name: 'c', capabilities: { profile: 'compute' } },
        ],
      },
    });
  });

  test('YAML keeps values as they were typed, and follows anchors', () => {
    const text =
      'base: &base {pm_type: ipmi, cpu: 4}\nnodes:\n- {<<: *base, name: 007, capabilities: {fw: 1.10}}\n';
    expect(readInventory(saved('i.yml', text)).cloud.nodes).toEqual([
      { name: '007', cpus: 4, capabilities: { fw: '1.10' } },
    ]);
  });

  test('a node without a name is refused by its position', () => {
    const file = saved('i.json', { nodes: [{ ...bmc, name: 'a' }, bmc] });
    expect(refusal(() => readInventory(file))).toBe(`${file}: node 2: has no name or UUID: give it one`);
  });
});

test.each([
  ['i.json', `{"nodes": [{\n"name": "a",\n"pm_password": ${SECRET}\n}]}`, 'line 3: not valid JSON'],
  ['i.json', `{"nodes": [{\n"pm_password": "${SECRET}",}]}`, 'line 2: not valid JSON'],
  ['i.json', `{"nodes": [{\n"pm_password": "${SECRET}`, 'line 2: not valid JSON'],
  ['i.yaml', `nodes:\n- name: a\n  pm_password: @${SECRET}\n`, 'line 3: not valid YAML'],
  ['i.yaml', `nodes:\n- name: a\n  pm_password: *${SECRET}\n`, 'line 3: not valid YAML: an alias'],
  ['i.yaml', `nodes:\n- name: a\n  cpu:\u00a04\n`, 'line 3: not valid YAML: it holds a no-break space'],
  ['i.json', { nodes: [{ name: 'a', cpu: SECRET }] }, 'node 1 ("a"): cpu: must be a whole number'],
  ['i.json', { nodes: [{ name: 'a', memoryMb: 1 }] }, '"version": 1'],
  ['i.json', { hosts: [] }, 'is not an inventory'],
  ['i.json', '\n', 'is empty'],
  ['n.csv', `Name,Properties\na,"{'key': '${SECRET}"\n`, 'line 2: properties: must be a complete map'],
  ['n.csv', Buffer.from('\ufeffname\na\n', 'utf16le'), 'save it as UTF-8'],
  ['n.xlsx', 'PK', 'save it as CSV'],
])('a broken %s is refused without quoting it (%#)', (name, content, message) => {
  const file = saved(name, content);
  const refused = refusal(() => readInventory(file));
  expect(refused).toContain(`${file}: `);
  expect(refused).toContain(message);
});

test('a file without nodes gives a warning', () => {
  expect(readInventory(saved('n.json', [])).warnings).toEqual([expect.stringContaining('lists no nodes')]);
});

describe('limits', () => {
  test.each([
    ['n.json', 256],
    ['n.yaml', 16],
  ])('%s past %i MiB is refused', (name, mib) => {
    const file = saved(name, '');
    fs.truncateSync(file, mib * 2 ** 20 + 1);
    expect(refusal(() => readInventory(file))).toContain(`limit of ${mib} MiB`);
  });

  test('more than 200,000 nodes are refused before any is read', () => {
    const nodes = Array(200_001).fill({});
    expect(refusal(() => readInventory(saved('n.json', nodes)))).toContain('limit of 200,000 nodes');
    expect(refusal(() => checkNodes(nodes))).toContain('limit of 200,000 nodes');
  });
});

describe('nodes in code', () => {
  test('only known fields are copied, and the copies are sorted', () => {
    const given = [{ name: 'b', capabilities: { rack: 'r1' }, driver_info: SECRET }, { uuid: 'A1' }];
    const { nodes } = checkNodes(given);
    expect(nodes).toStrictEqual([{ uuid: 'a1' }, { name: 'b', capabilities: { rack: 'r1' } }]);
    expect(nodes[1].capabilities).not.toBe(given[0].capabilities);
  });

  test.each([
    [[{ name: 'a' }, { name: 'a' }], 'node 2 ("a"): the name "a" appears twice, first at node 1'],
    [
      [
        { name: 'a', uuid: 'F' },
        { name: 'b', uuid: 'f' },
      ],
      'the uuid "f" appears twice',
    ],
    [[{ name: ' ' }], 'has no name or UUID'],
    [[{ name: 'a', cpus: -1 }], 'cpus: must be a whole number, 0 or more'],
  ])('%j is refused', (nodes, message) => {
    expect(refusal(() => checkNodes(nodes))).toContain(message);
  });
});
