import type { Cluster } from '../cluster.ts';
import type { Field } from '../field.ts';
import type { Config, ConfigFields } from './config-types.ts';
import { GENERATED_DOMAIN } from './convert.ts';

type VSphere = Config['platform']['vsphere'];

export type FailureDomain = Field<VSphere['failureDomains'][number]>;

export const credentialsOf = ({
  fields: { server, user, password, datacenters },
}: Field<VSphere['vcenters'][number]>): Field<unknown>[] => [server, user, password, datacenters];

const looksGenerated = ({ fields: { name, region, zone } }: FailureDomain): boolean =>
  name.text === GENERATED_DOMAIN.name || region.text === GENERATED_DOMAIN.region || zone.text === GENERATED_DOMAIN.zone;

/** The failure domains that the installer examines. The agent passes over all if the first has a generated name, even a written one. */
export function examinedDomains({ platform }: ConfigFields, { agentConfig }: Cluster): readonly FailureDomain[] {
  const { items } = platform.get('vsphere.failureDomains');
  return agentConfig && items[0] && looksGenerated(items[0]) ? [] : items;
}
