import { execFileSync } from 'node:child_process';
import { TerraformOutput, TerraformVariable } from 'cdktf';
import { MachinePool, Network } from 'cdktf-openstack-pools';
import fc from 'fast-check';
import { text } from '../../lib/terraform/text';
import { labOptions, newTenant, PASSWORD, serversOf } from './support/lab';
import { groupsOf } from './support/leftovers';
import { Workspace } from './support/workspace';

const AWKWARD = '${HOME} %{if x} $${x} %%{y} "q" \\n \\ é 日本 🙂 }$';
// Nova's tables for metadata cannot hold the emoji.
const STORABLE = AWKWARD.replace('🙂', '');

/** The hints that Nova stored. Its API shows them only from a later release. */
function storedHints(serverId: string) {
  const query = `select spec from nova_api.request_specs where instance_uuid = '${serverId}'`;
  const port = `--port=${labOptions().port_base + 8}`;
  const spec = execFileSync('mariadb', [
    '--host=127.0.0.1',
    port,
    '--user=lab',
    `--password=${PASSWORD}`,
    '-Nsre',
    query,
  ]);
  return JSON.parse(spec.toString())['nova_object.data'].scheduler_hints;
}

test.concurrent('user data, metadata and hints reach Nova byte for byte, with tokens resolved', async () => {
  const tenant = await newTenant();
  const decomposed = 'e\u0301\r\n';
  const free = { one: '1', two: '2', three: 'n-%index%', [AWKWARD]: AWKWARD };
  const space = new Workspace(tenant).synth((stack) => {
    const token = new TerraformVariable(stack, 'secret', { default: 'T', sensitive: true }).stringValue;
    new MachinePool(stack, 'pool', {
      name: 'text',
      image: 'lab-image',
      network: Network.fromName('lab-net'),
      flavor: 'm1.small',
      replicas: 3,
      userData: AWKWARD + decomposed,
      perMachine: [
        { ordinal: 1, userData: `${AWKWARD}${token}{${AWKWARD}` },
        { ordinal: 2, userData: 'abcd' },
      ],
      metadata: { plain: STORABLE, 'with.token': `${STORABLE}${token}` },
      tags: ['${tag}'],
      schedulerHints: { additionalProperties: free },
    });
  });

  await space.apply();
  const servers = await serversOf(tenant);
  const userData = servers.map((server) =>
    Buffer.from(server['OS-EXT-SRV-ATTR:user_data'], 'base64').toString(),
  );
  expect(userData).toEqual([AWKWARD + decomposed, `${AWKWARD}T{${AWKWARD}`, 'abcd']);
  const [group] = await groupsOf(tenant);
  for (const [index, server] of servers.entries()) {
    expect(server).toMatchObject({
      metadata: { plain: STORABLE, 'with.token': `${STORABLE}T` },
      tags: ['${tag}'],
    });
    expect(storedHints(server.id)).toEqual({
      group: [group.id],
      one: ['1'],
      two: ['2'],
      three: [`n-${index}`],
      [AWKWARD]: [AWKWARD],
    });
  }
  const again = await space.plan();
  expect(again.changes).toEqual({});
  expect(again.text).not.toContain('Outdated');
  await space.destroy();
});

test.concurrent.each(['terraform', 'tofu'])('%s reads any escaped text as it was written', async (binary) => {
  const pieces = [
    '$',
    '%',
    '{',
    '}',
    '${',
    '%{',
    '~',
    '"',
    '\\',
    '\n',
    '\r',
    '\t',
    ' ',
    'a',
    'é',
    '\uFEFF',
    'STRING',
    'NUMBER',
  ];
  const samples = fc.sample(fc.array(fc.constantFrom(...pieces), { minLength: 1, maxLength: 8 }), {
    seed: 1,
    numRuns: 2000,
  });
  const space = new Workspace(await newTenant(), binary).synth((stack) => {
    const tokens = {
      STRING: new TerraformVariable(stack, 'string', { default: 'STRING' }).stringValue,
      NUMBER: `<${new TerraformVariable(stack, 'number', { default: 7 }).numberValue}>`,
    };
    const value = samples.map((sample) => text(sample.map((piece) => tokens[piece] ?? piece).join('')));
    new TerraformOutput(stack, 'texts', { value });
  });

  await space.apply();
  expect((await space.outputs()).texts).toEqual(
    samples.map((sample) => sample.join('').replaceAll('NUMBER', '<7>')),
  );
});
