// Writes lib/terraform/generated with cdktf's own generator.
//
// The schema beside this script is `terraform providers schema -json` for provider 3.4.0 (MPL-2.0), cut down
// to what we use. It comes from config/schema.json in crossplane-contrib/provider-openstack (Apache-2.0),
// commit d21dca8c17c39c1e1595da1a6acc6a4bd538f474. To bind another resource, copy its entry in and run this.
const fs = require('node:fs');
const os = require('node:os');
const path = require('node:path');
const { ConstructsMakerProviderTarget, Language, TerraformProviderConstraint } = require('@cdktf/commons');
const {
  TerraformProviderGenerator,
} = require('@cdktf/provider-generator/lib/get/generator/provider-generator');
const { CodeMaker } = require('codemaker');
const schema = require('./openstack-3.4.0.schema.json');

async function generate(target) {
  const [provider] = Object.keys(schema.provider_schemas);
  const code = new CodeMaker();
  const generator = new TerraformProviderGenerator(code, {
    ...schema,
    provider_versions: { [provider]: '3.4.0' },
  });
  // No registry in the source, so that Terraform and OpenTofu each use their own.
  const constraint = new TerraformProviderConstraint('terraform-provider-openstack/openstack@~> 3.4.0');
  generator.generate(new ConstructsMakerProviderTarget(constraint, Language.TYPESCRIPT));
  const scratch = fs.mkdtempSync(path.join(os.tmpdir(), 'bindings-'));
  await code.save(scratch);

  // One flat module, so that users write `openstack.OpenstackProvider`.
  const source = path.join(scratch, 'providers', 'openstack');
  const modules = fs.readdirSync(source).filter((name) => !path.extname(name));
  fs.rmSync(target, { recursive: true, force: true });
  fs.mkdirSync(target, { recursive: true });
  for (const name of modules)
    fs.copyFileSync(path.join(source, name, 'index.ts'), path.join(target, `${name}.ts`));
  fs.writeFileSync(
    path.join(target, 'index.ts'),
    modules.map((name) => `export * from './${name}';\n`).join(''),
  );
  fs.rmSync(scratch, { recursive: true });
}

generate(path.join(__dirname, '..', 'lib', 'terraform', 'generated'));
