import type { Cluster } from '../cluster.ts';
import type { Field } from './fields.ts';
import type { ConfigFields } from './install-config.ts';

type VSphere = ConfigFields['platform']['vsphere'];

/** What the installer calls the failure domain that it makes from deprecated fields. */
export const GENERATED_DOMAIN = {
  name: 'generated-failure-domain',
  region: 'generated-region',
  zone: 'generated-zone',
};

export type FailureDomain = VSphere['failureDomains']['items'][number];

export const credentialsOf = ({
  server,
  user,
  password,
  datacenters,
}: VSphere['vcenters']['items'][number]): Field[] => [server, user, password, datacenters];

const looksGenerated = ({ name, region, zone }: FailureDomain): boolean =>
  name.value === GENERATED_DOMAIN.name ||
  region.value === GENERATED_DOMAIN.region ||
  zone.value === GENERATED_DOMAIN.zone;

/** The failure domains that the installer examines. The agent passes over all if the first has a generated name, even a written one. */
export function examinedDomains({ platform }: ConfigFields, { agentConfig }: Cluster): readonly FailureDomain[] {
  const { items } = platform.vsphere.failureDomains;
  return agentConfig && items[0] && looksGenerated(items[0]) ? [] : items;
}
