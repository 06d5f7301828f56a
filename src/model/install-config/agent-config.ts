// agent-config.yaml, and the hosts that an agent-based install knows of.

import type { IpFamily } from '../../core/go/network.ts';
import { type Json, listAt, type Path, valueAt } from '../../core/json.ts';
import { memoize } from '../../core/memoize.ts';
import type { Subject } from '../../core/source-file.ts';
import type { SchemaFault } from '../../schema/fault.ts';
import { decodeTyped, spelling } from '../../schema/go-types/decode.ts';
import type { Cluster } from '../cluster.ts';
import { UnknownPlaces } from './draft.ts';
import { type Field, faultyPaths, type Leaf, type View, viewOf } from './fields.ts';
import { faultsOutside, pathsHolding } from './placeholders.ts';
import { assignRoles, NODE_ROLES, type Replicas, replicasOf } from './pools.ts';
import { AGENT_CONFIG_TYPE } from './types/agent-config.ts';
import type { ROOT_DEVICE_HINTS } from './types/baremetal.ts';

export type AgentFields = View<typeof AGENT_CONFIG_TYPE>;

export interface AgentConfig extends Subject {
  fields: AgentFields;
  faults: readonly SchemaFault[];
}

export const agentConfigOf = memoize(
  ({ agentConfig: document, installConfig, release }: Cluster): AgentConfig | undefined => {
    if (!document || document.fault) return undefined;
    const { value, faults } = decodeTyped(document.value, AGENT_CONFIG_TYPE, release);
    const at: Subject = { value, locate: (path, part) => document.locate(spelling(document.value, path), part) };
    const templated = pathsHolding(installConfig?.declared, document.value);
    const unknown = new UnknownPlaces([...faultyPaths(faults), ...templated]);
    return {
      ...at,
      faults: faultsOutside(templated, faults),
      fields: viewOf(AGENT_CONFIG_TYPE, { at, provenance: new Map(), unknown }),
    };
  },
);

export interface AgentHost {
  name: Leaf<string>;
  role: Leaf<string>;
  macs: readonly Leaf<string>[];
  rootDeviceHints: View<typeof ROOT_DEVICE_HINTS>;
  networkConfig: Leaf<Json>;
}

/** Those of agent-config.yaml, or where it lists none, the bare-metal hosts of install-config.yaml. */
export function agentHosts(cluster: Cluster): AgentHost[] {
  const common = (
    host: Field & Pick<AgentHost, 'role' | 'rootDeviceHints' | 'networkConfig'>,
  ): Omit<AgentHost, 'name' | 'macs'> => ({
    role: host.role,
    rootDeviceHints: host.rootDeviceHints,
    networkConfig: host.networkConfig,
  });
  const listedHosts = agentConfigOf(cluster)?.fields.hosts.items ?? [];
  if (listedHosts.length > 0)
    return listedHosts.map((host) => ({
      ...common(host),
      name: host.hostname,
      macs: host.interfaces.items.map(({ macAddress }) => macAddress),
    }));
  const bareMetalHosts = cluster.installConfig?.fields.platform.baremetal.hosts.items ?? [];
  return bareMetalHosts.map((host) => ({ ...common(host), name: host.name, macs: [host.bootMACAddress] }));
}

/** A place inside a value that the installer keeps as it is written, such as an NMState document. */
export function inside(field: Leaf<Json>, ...path: Path): Leaf<Json> {
  const value = valueAt(field.value, ...path) ?? null;
  return {
    at: field.at,
    path: [...field.path, ...path],
    origin: field.origin,
    isScalar: true,
    isSet: value !== null,
    value,
  };
}

export const itemsInside = (field: Leaf<Json>, ...path: Path): Leaf<Json>[] =>
  listAt(field.value, ...path).map((_, index) => inside(field, ...path, index));

export interface StaticAddress {
  family: IpFamily;
  ip: Leaf<Json>;
  prefixLength: Leaf<Json>;
}

export function staticAddresses({ networkConfig }: AgentHost): StaticAddress[] {
  const families: readonly IpFamily[] = ['IPv4', 'IPv6'];
  return itemsInside(networkConfig, 'interfaces').flatMap((link) =>
    families.flatMap((family) =>
      itemsInside(link, family.toLowerCase(), 'address').map((address) => ({
        family,
        ip: inside(address, 'ip'),
        prefixLength: inside(address, 'prefix-length'),
      })),
    ),
  );
}

export const usesDhcp = ({ networkConfig }: AgentHost, family: IpFamily): boolean =>
  listAt(networkConfig.value, 'interfaces').some((link) => valueAt(link, family.toLowerCase(), 'dhcp') === true);

export interface HostCount {
  role: keyof Replicas;
  hosts: number;
  replicas: number;
  /** Where the replicas are written, or would be. */
  field: Field;
}

/** For each role, how many hosts are listed and how many the install-config asks for. */
export function hostCounts(cluster: Cluster): HostCount[] {
  const config = cluster.installConfig;
  if (!config || config.document.fault) return [];
  const { controlPlane, arbiter, compute } = config.fields;
  const wanted = replicasOf(config.fields);
  const assigned = assignRoles(
    agentHosts(cluster).map(({ role }) => role.value),
    wanted,
  );
  const fields = {
    master: controlPlane.replicas,
    arbiter: arbiter.replicas,
    worker: compute.items[0]?.replicas ?? compute,
  };
  return NODE_ROLES.map((role) => ({ role, hosts: assigned[role], replicas: wanted[role], field: fields[role] }));
}
