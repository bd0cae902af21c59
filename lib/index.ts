export * as openstack from './terraform/generated';
