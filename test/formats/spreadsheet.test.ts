import { readInventory } from '../../lib/formats/inventory';
import { refusal, saved, SECRET } from './support';

const read = (text: string) => readInventory(saved('nodes.csv', text));

const CLEAN = 'name,memory_mb,rack,capabilities\na,131072,r1,"boot_mode:uefi,gpu:a100"\nb,8192,r2,\n';

test('a row is a node, and other columns become capabilities', () => {
  expect(read(CLEAN)).toEqual({
    format: 'spreadsheet',
    warnings: [],
    cloud: {
      nodes: [
        { name: 'a', memoryMb: 131072, capabilities: { boot_mode: 'uefi', gpu: 'a100', rack: 'r1' } },
        { name: 'b', memoryMb: 8192, capabilities: { rack: 'r2' } },
      ],
    },
  });
});

test.each(
  Object.entries({
    'a BOM and CRLF': `\ufeff${CLEAN.replaceAll('\n', '\r\n')}`,
    semicolons: 'sep=;\nname;memory_mb;rack;capabilities\na;131072;r1;boot_mode:uefi,gpu:a100\nb;8192;r2;\n',
    tabs: 'name\tmemory_mb\track\tcapabilities\na\t131072\tr1\tboot_mode:uefi,gpu:a100\nb\t8192\tr2\t\n',
    'typed headings': CLEAN.replace(/.*/, ' Node Name ,Memory (MiB),RACK, Capabilities'),
    'a hostname column': CLEAN.replace('name', 'Hostname'),
    'a title and empty rows': `Lab nodes, by rack\n,,,\n\n${CLEAN.replace('\nb', '\n,,,\nb')}\n`,
    'an empty first column': CLEAN.replace(/^(?=.)/gm, ','),
    'a total': `${CLEAN}Total,139264,,\n`,
    'a repeated header': CLEAN.replace('\nb', '\nname,memory_mb,rack,capabilities\nb'),
    'a short last row': CLEAN.replace('r2,', 'r2'),
    'formatted numbers': CLEAN.replace('131072', '"131,072"').replace('8192', '8192.00'),
    exponents: CLEAN.replace('131072', '1.31072E+05'),
    'a unit in the heading': CLEAN.replace('memory_mb', 'RAM GiB')
      .replace('131072', '128')
      .replace('8192', '8'),
    'a unit in the cell': CLEAN.replace('131072', '128 GB'),
    'a map of capabilities': CLEAN.replace('boot_mode:uefi,gpu:a100', "{'boot_mode': 'uefi', 'gpu': 'a100'}"),
  }),
)('a sheet with %s reads like a clean one', (_, text) => {
  expect(read(text)).toEqual(read(CLEAN));
});

test('pins, traits, states and switches are read', () => {
  const text =
    'Name,Pin,Traits,Provisioning State,Maintenance,Disk TB\na,db-0,"CUSTOM_A, CUSTOM_B",Available,No,1.5\n';
  expect(read(text).cloud.nodes).toEqual([
    {
      name: 'a',
      capabilities: { node: 'db-0' },
      traits: ['CUSTOM_A', 'CUSTOM_B'],
      provisionState: 'available',
      maintenance: false,
      localGb: 1536,
    },
  ]);
});

test.each([
  'pm_password',
  'pm_addr',
  'IPMI Password',
  'BMC',
  'iLO user',
  'iDRAC IP',
  'PW',
  'Passwort',
  'apiKey',
  'Driver Info',
  'redfish_address',
  'Notes',
  '',
])('the column "%s" is never read', (heading) => {
  expect(read(`name,${heading},rack\na,${SECRET},r1\n`).cloud.nodes).toEqual([
    { name: 'a', capabilities: { rack: 'r1' } },
  ]);
});

test.each([`ipmi://root:${SECRET}@192.0.2.1`, `password=${SECRET}`])('the cell %s is never read', (cell) => {
  expect(read(`name,access\na,${cell}\n`).cloud.nodes).toEqual([{ name: 'a', capabilities: {} }]);
});

test.each([
  ['rack,cpus\nr1,4\n', 'has no header row with a "name" or "uuid" column'],
  ['Title\nname,rack\na,r1\n\na,r2\n', 'line 5: the name "a" appears twice, first at line 3'],
  ['name,rack\n,r1\n', 'line 2: has no name or UUID'],
  ['name,rack\nchecked in May,\n', "a node's name has no spaces"],
  ['name,memory,RAM\na,1,1\n', 'line 1: the columns "memory" and "RAM" mean the same'],
  ['uuid,node\nu,x\n', 'may hold names or pins'],
  ['name,memory\na,128\n', 'line 2: column "memory": could be MiB or GiB'],
  ['name,disk\na,1.920\n', 'in plain digits'],
  ['name,disk_tb\na,"1,920"\n', 'could be a fraction or thousands'],
  ['name,rack,capabilities\na,r1,rack:r2\n', '"rack" differs between its column and the capabilities'],
  ['name,capabilities\na,x:1,y:2\n', 'line 2: has 3 cells under 2 headings'],
  [`name,rack,password\na,${SECRET}\n`, 'line 2: has 2 cells under 3 headings'],
  [`name,cpus\na,${SECRET}\n`, 'line 2: column "cpus": must be a whole number'],
  [`name,password\na,x\nb,"${SECRET}\nc,y\n`, 'line 3: not valid CSV'],
  [`name,rack,password\na,"r1,${SECRET}\nb,r2",x\n`, 'column "rack": holds a line break'],
])('%j is refused', (text, message) => {
  expect(refusal(() => read(text))).toContain(message);
});
