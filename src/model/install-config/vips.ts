import { parseIp } from '../../core/go/network.ts';
import type { StructType } from '../../schema/go-types/types.ts';
import type { Cluster } from '../cluster.ts';
import type { Field } from '../field.ts';
import type { ConfigFields } from './config-types.ts';
import type { View } from './fields.ts';
import { isOnMachineNetwork } from './networks.ts';
import type { VIP_FIELDS } from './types/vips.ts';

export interface Vips {
  api: Field<string[]>;
  ingress: Field<string[]>;
  /** The user brings the load balancer, so the addresses may be anywhere. */
  userManaged: boolean;
  /** The installer wants both lists, and unless `userManaged`, wants them on a machine network. */
  enforced: boolean;
}

export function vipBlockOf(
  { platform }: ConfigFields,
  { installConfig }: Cluster,
): View<StructType<typeof VIP_FIELDS>> | undefined {
  const name = installConfig?.platform;
  return name === 'baremetal' || name === 'openstack' || name === 'vsphere' || name === 'nutanix'
    ? platform.get(name)
    : undefined;
}

export function vipsOf(config: ConfigFields, cluster: Cluster): Vips | undefined {
  const block = vipBlockOf(config, cluster);
  return (
    block && {
      api: block.get('apiVIPs'),
      ingress: block.get('ingressVIPs'),
      userManaged: block.get('loadBalancer.type').text === 'UserManaged',
      enforced:
        config.platform.get('baremetal').isSet ||
        config.platform.get('openstack').isSet ||
        cluster.agentConfig !== undefined,
    }
  );
}

/** The VIPs that the cluster is to hold itself, and that lie on none of its machine networks. */
export function strayVips(config: ConfigFields, { api, ingress, userManaged }: Vips): Field<string>[] {
  return userManaged
    ? []
    : [...api.items, ...ingress.items].filter(
        ({ text }) => parseIp(text) && !isOnMachineNetwork(config, parseIp(text)),
      );
}
