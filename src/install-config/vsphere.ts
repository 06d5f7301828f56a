import type { Cluster } from '../cluster/cluster.ts';
import type { ConfigFields } from '../cluster/install-config.ts';
import type { Field } from './fields.ts';

type VSphere = ConfigFields['platform']['vsphere'];

export type FailureDomain = VSphere['failureDomains']['items'][number];

export const credentialsOf = ({
  server,
  user,
  password,
  datacenters,
}: VSphere['vcenters']['items'][number]): Field[] => [server, user, password, datacenters];

/** The failure domains that the installer examines. The agent passes over the one that is made from deprecated fields. */
export function examinedDomains({ platform }: ConfigFields, { agentConfig }: Cluster): FailureDomain[] {
  return platform.vsphere.failureDomains.items.filter(({ origin }) => !(agentConfig && origin === 'default'));
}
