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
