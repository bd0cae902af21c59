// Where each service is.
import { Settings } from './clouds-file';
import { NoServiceError } from './errors';
import { CatalogEntry, checkedUrl, keystoneUrl, Login } from './keystone';

const SERVICES = {
  Ironic: { types: ['baremetal', 'bare-metal'], version: '/v1' },
  Nova: { types: ['compute'], version: '/v2.1' },
  Placement: { types: ['placement'], version: '' },
  Neutron: { types: ['network'], version: '/v2.0' },
  Cinder: { types: ['block-storage', 'volumev3'], version: '/v3' },
  Octavia: { types: ['load-balancer'], version: '/v2' },
};

export type Service = keyof typeof SERVICES | 'Keystone';

/** The service's address, up to and including its version. */
export function endpointOf(service: Service, settings: Settings, { catalog }: Login): string {
  if (service === 'Keystone') return keystoneUrl(settings);
  const { types, version } = SERVICES[service];
  const override = `${types[0].replace('-', '_')}_endpoint_override`;
  const standalone = service === 'Ironic' && !catalog ? settings.endpoint : undefined;
  const found = settings[override] ?? standalone ?? fromCatalog(service, types, settings, catalog ?? []);
  if (!found)
    throw new NoServiceError(`these credentials lead to no ${service}: if there is one, set ${override}`);
  const url = checkedUrl(found, `address for ${service}`);
  return /\/v\d[\d.]*(\/[^/]+)?$/.test(new URL(url).pathname) ? url : url + version;
}

function fromCatalog(
  service: Service,
  types: string[],
  settings: Settings,
  catalog: CatalogEntry[],
): string | undefined {
  const prefix = types[0].replace('-', '_');
  const asked = settings[`${prefix}_interface`] ?? settings.interface ?? settings.endpoint_type ?? 'public';
  const region = settings.region_name;
  const all = types.flatMap((type) =>
    catalog.filter((entry) => entry.type === type).flatMap((entry) => entry.endpoints),
  );
  const match = all.find(
    (endpoint) =>
      endpoint.interface === asked.replace(/URL$/, '') &&
      (!region || region === (endpoint.region_id ?? endpoint.region)),
  );
  if (match || all.length === 0) return match?.url;
  const offered = all.map((endpoint) => `${endpoint.interface} in ${endpoint.region_id ?? endpoint.region}`);
  throw new NoServiceError(
    `${service} has no ${asked} endpoint in ${region ?? 'any region'}, only ${offered.join(', ')}: set interface and region_name`,
  );
}
