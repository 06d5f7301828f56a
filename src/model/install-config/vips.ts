import { parseIp } from '../../core/go/network.ts';
import type { StructType } from '../../schema/go-types/types.ts';
import type { Cluster } from '../cluster.ts';
import type { Field, Items, Leaf, View } from './fields.ts';
import type { ConfigFields } from './install-config.ts';
import { isOnMachineNetwork } from './networks.ts';
import type { VIP_FIELDS } from './types/vips.ts';

export interface Vips {
  api: Items<Leaf<string>>;
  ingress: Items<Leaf<string>>;
  /** The user brings the load balancer, so the addresses may be anywhere. */
  userManaged: boolean;
  /** The installer wants both lists, and unless `userManaged`, wants them on a machine network. */
  enforced: boolean;
}

export function vipBlockOf(
  { platform }: ConfigFields,
  { installConfig }: Cluster,
): (Field & View<StructType<typeof VIP_FIELDS>>) | undefined {
  const name = installConfig?.platform;
  return name === 'baremetal' || name === 'openstack' || name === 'vsphere' || name === 'nutanix'
    ? platform[name]
    : undefined;
}

export function vipsOf(config: ConfigFields, cluster: Cluster): Vips | undefined {
  const block = vipBlockOf(config, cluster);
  return (
    block && {
      api: block.apiVIPs,
      ingress: block.ingressVIPs,
      userManaged: block.loadBalancer.type.value === 'UserManaged',
      enforced: config.platform.baremetal.isSet || config.platform.openstack.isSet || cluster.agentConfig !== undefined,
    }
  );
}

/** The VIPs that the cluster is to hold itself, and that lie on none of its machine networks. */
export function strayVips(config: ConfigFields, { api, ingress, userManaged }: Vips): Leaf<string>[] {
  return userManaged
    ? []
    : [...api.items, ...ingress.items].filter(
        ({ value }) => parseIp(value) && !isOnMachineNetwork(config, parseIp(value)),
      );
}
