import { TerraformVariable, Token } from 'cdktf';
import { Placement } from 'cdktf-openstack-pools';
import { newCluster, synth } from '../support/synth';

/** One machine, `prod-a-0`, whose options may use the variable `v`. */
const withVariable = (options: (variable: TerraformVariable) => object) =>
  synth((stack) =>
    newCluster(stack).addWorkerPool('a', {
      flavor: 's',
      replicas: 1,
      ...options(new TerraformVariable(stack, 'v', {})),
    }),
  );

describe('a number token inside a string', () => {
  test('resolves in user data, whatever stands beside it', () => {
    const { json, servers } = withVariable(({ numberValue: n }) => ({ userData: `PORT=${n}0 1.${n} $${n}` }));
    expect(json.locals['prod-a_user_data']).toBe('PORT=${var.v}0 1.${var.v} ${"\\u0024"}${var.v}');
    expect(servers['prod-a-0'].user_data).toBe('${base64encode(local.prod-a_user_data)}');
  });

  test('leaves its placeholder nowhere, and in no digest', () => {
    const build = () =>
      withVariable(({ numberValue: n }) => ({
        image: `ubuntu-${n}`,
        metadata: { port: `${n}` },
        perMachine: [{ ordinal: 0, addresses: [`10.0.0.${n}`] }],
        schedulerHints: { additionalProperties: { rack: `r-${n}` } },
      })).json;
    const json = build();
    expect(json.locals['prod-a_image']).toBe('ubuntu-${var.v}');
    expect(JSON.stringify(json)).not.toContain('e+298');
    expect(build()).toEqual(json);
  });

  test('is no plain value', () => {
    expect(() =>
      withVariable(({ numberValue }) => ({ placement: Placement.spread({ zones: [`az${numberValue}`] }) })),
    ).toThrow(/zones is needed at synthesis/);
  });
});

test.each<[string, (variable: TerraformVariable) => object]>([
  ['userData', ({ listValue }) => ({ userData: `hosts=${listValue}` })],
  ['userData', ({ value }) => ({ userData: `ports=${Token.asNumberList(value)}` })],
  ['metadata.a', ({ listValue }) => ({ metadata: { a: listValue[0] } })],
])('a list token inside the text of %s is refused', (prop, options) => {
  expect(() => withVariable(options)).toThrow(`test/cluster/a: ${prop} has a Terraform list inside its text`);
});

test.each([
  'managedExternally',
  'replaceOnChange',
  'floatingIps',
  'schedulable',
  'deletionProtection',
  'configDrive',
])('%s cannot be a token, which would count as true', (prop) => {
  expect(() => withVariable(({ booleanValue }) => ({ [prop]: booleanValue }))).toThrow(
    `test/cluster/a: ${prop} must be a plain true or false, got a Terraform expression`,
  );
});

test("metadata that is one token is merged with a machine's own", () => {
  const { json } = withVariable(({ value }) => ({
    metadata: value,
    perMachine: [{ ordinal: 0, metadata: { role: 'primary' } }],
  }));
  expect(json.locals['prod-a-0_metadata'].slice(0, 2)).toEqual(['${var.v}', { role: 'primary' }]);
});
