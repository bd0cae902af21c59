/** YAML in the order given, which installers rely on and Terraform's `yamlencode` would sort away. */
export function renderAnsibleInventory(inventory: object): string {
  // eslint-disable-next-line @typescript-eslint/no-require-imports -- only stacks with an inventory pay for loading it
  const yaml: typeof import('yaml') = require('yaml');
  // Ansible reads YAML 1.1, where a bare `yes` or `010` is not text. One line each keeps tokens whole.
  return yaml.stringify(inventory, {
    version: '1.1',
    defaultStringType: 'QUOTE_DOUBLE',
    defaultKeyType: 'PLAIN',
    doubleQuotedAsJSON: true,
    aliasDuplicateObjects: false,
    lineWidth: 0,
  });
}
