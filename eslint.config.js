const js = require('@eslint/js');
const typescript = require('typescript-eslint');

// The folders that each folder of lib may import. Everything else in lib is refused.
const MAY_IMPORT = {
  cli: ['openstack', 'formats', 'planner', 'model'],
  exporters: ['constructs', 'terraform', 'formats', 'model'],
  constructs: ['terraform', 'planner', 'formats', 'model'],
  terraform: ['model'],
  openstack: ['formats', 'model'],
  formats: ['model'],
  planner: ['model'],
  model: [],
};
const USES_CDKTF = ['exporters', 'constructs', 'terraform'];

function layer([folder, allowed]) {
  const refused = Object.keys(MAY_IMPORT).filter((other) => other !== folder && !allowed.includes(other));
  const message = 'Imports run one way: see docs/architecture.md.';
  const patterns = [{ regex: `^(\\.\\./)+(${refused.join('|')}|index)(/|$)`, message }];
  if (!USES_CDKTF.includes(folder)) patterns.push({ regex: '^(cdktf|constructs)(/|$)', message });
  if (folder !== 'openstack') patterns.push({ regex: '^(undici|node:https?|node:net)$', message });
  return { files: [`lib/${folder}/**`], rules: { 'no-restricted-imports': ['error', { patterns }] } };
}

module.exports = typescript.config(
  { ignores: ['build', 'dist', '.tools', '**/cdktf.out', 'lib/terraform/generated'] },
  js.configs.recommended,
  typescript.configs.recommended,
  { rules: { '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }] } },
  {
    files: ['lib/**'],
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  { files: ['test/**'], rules: { '@typescript-eslint/no-explicit-any': 'off' } },
  {
    files: ['**/*.js'],
    languageOptions: {
      sourceType: 'commonjs',
      globals: { __dirname: false, process: false, console: false },
    },
    rules: { '@typescript-eslint/no-require-imports': 'off' },
  },
  ...Object.entries(MAY_IMPORT).map(layer),
);
