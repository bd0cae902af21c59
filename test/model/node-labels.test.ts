import { nodeLabels } from '../../lib/model/node-labels';

test('a node offers its capabilities, traits and hardware', () => {
  const hardware = { cpus: 48, memoryMb: 1024, localGb: 0, cpuArch: 'x86_64' };
  const node = { name: 'a', uuid: 'u', resourceClass: 'bm', conductorGroup: 'east', ...hardware };
  expect(nodeLabels({ ...node, capabilities: { rack: 'r1' }, traits: ['CUSTOM_GPU'] })).toEqual({
    rack: 'r1',
    CUSTOM_GPU: '',
    name: 'a',
    resource_class: 'bm',
    conductor_group: 'east',
    cpus: '48',
    memory_mb: '1024',
    local_gb: '0',
    cpu_arch: 'x86_64',
  });
});

test('fields without a value are left out', () => {
  expect(nodeLabels({ uuid: 'u', resourceClass: '', conductorGroup: '' })).toEqual({});
});

test('a field wins over a capability of its name, except for cpu_arch', () => {
  const capabilities = { cpus: '1', cpu_arch: 'aarch64', local_gb: '9' };
  expect(nodeLabels({ cpus: 48, cpuArch: 'x86_64', capabilities })).toEqual({ ...capabilities, cpus: '48' });
});

test('a reserved node offers the class that its pin replaced', () => {
  const node = { capabilities: { node: 'db-0' }, resourceClass: 'pin.db-0', unpinnedResourceClass: 'bm' };
  expect(nodeLabels(node).resource_class).toBe('bm');
  expect(nodeLabels({ ...node, resourceClass: 'gpu' }).resource_class).toBe('gpu');
});
