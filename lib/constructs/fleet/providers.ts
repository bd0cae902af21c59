// Where a provider leads, as far as its settings in the code say. Equal texts mean the same place.
import { TerraformProvider, TerraformStack } from 'cdktf';
import { Construct } from 'constructs';

// Any generated OpenStack provider has these getters.
const CLOUD = ['cloud', 'authUrl', 'region'];
const PROJECT = [...CLOUD, 'tenantName', 'tenantId', 'projectDomainName', 'projectDomainId'];

export function cloudOf(scope: Construct, provider: TerraformProvider | undefined): string {
  return settings(provider ?? defaultProvider(TerraformStack.of(scope)), CLOUD);
}

export function projectOf(scope: Construct, provider: TerraformProvider | undefined): string {
  return settings(provider ?? defaultProvider(TerraformStack.of(scope)), PROJECT);
}

function settings(provider: object | undefined, keys: string[]): string {
  return JSON.stringify(keys.map((key) => (provider as Record<string, unknown> | undefined)?.[key]));
}

const defaults = new WeakMap<TerraformStack, TerraformProvider>();

// Remembered, because finding it walks the whole stack.
function defaultProvider(stack: TerraformStack): TerraformProvider | undefined {
  const provider =
    defaults.get(stack) ??
    stack
      .allProviders()
      .find(({ terraformResourceType, alias }) => terraformResourceType === 'openstack' && !alias);
  if (provider) defaults.set(stack, provider);
  return provider;
}
