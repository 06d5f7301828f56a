import { formatPath } from '../../src/core/json.ts';
import type { Rule } from '../../src/core/rule.ts';
import { type Field, type Leaf, valuesOf } from '../../src/model/install-config/fields.ts';
import { poolBlocks } from '../../src/model/install-config/pools.ts';
import { vipBlockOf } from '../../src/model/install-config/vips.ts';
import { refusal } from './config-rule.ts';
import { inPlatform } from './examples.ts';
import { isGiven, relatedTo } from './judge.ts';

export const deprecatedFieldConflict: Rule = refusal({
  id: 'install-config/deprecated-field-conflict',
  summary: 'A deprecated field disagrees with its successor.',
  why: 'The installer converts old fields first, and stops where it cannot tell which of two values is meant.',
  source: 'openshift/installer pkg/types/conversion/installconfig.go',
  help: 'Remove the deprecated field.',
  examples: inPlatform('vsphere', 'apiVIP: 10.0.0.9', 'apiVIP: 10.0.0.5'),
  check(config, { fault }, cluster) {
    const { aws, baremetal, openstack } = config.platform;
    const among = (old: Leaf<string>, successor: Field, values: readonly string[]): void => {
      if (old.isSet && !values.includes(old.value))
        fault(
          old,
          `is deprecated, and disagrees with ${formatPath(successor.path)}`,
          relatedTo(successor, 'This replaces it.'),
        );
    };
    const alone = (old: Field, successor: Field, first: Field | undefined): void => {
      if (isGiven(old) && first?.origin === 'written')
        fault(
          old,
          `is deprecated, and cannot stand beside ${formatPath(successor.path)}`,
          relatedTo(successor, 'This replaces it.'),
        );
    };
    const vips = vipBlockOf(config, cluster);
    if (vips) {
      among(vips.apiVIP, vips.apiVIPs, valuesOf(vips.apiVIPs));
      among(vips.ingressVIP, vips.ingressVIPs, valuesOf(vips.ingressVIPs));
    }
    alone(config.imageContentSources, config.imageDigestSources, config.imageDigestSources.items[0]);
    alone(aws.subnets, aws.vpc.subnets, aws.vpc.subnets.items[0]?.id);
    if (cluster.installConfig?.platform === 'baremetal')
      among(baremetal.provisioningHostIP, baremetal.clusterProvisioningIP, [baremetal.clusterProvisioningIP.value]);
    if (cluster.installConfig?.platform !== 'openstack') return;
    among(openstack.lbFloatingIP, openstack.apiFloatingIP, [openstack.apiFloatingIP.value]);
    among(openstack.computeFlavor, openstack.defaultMachinePlatform.type, [
      openstack.defaultMachinePlatform.type.value,
    ]);
    // The old field stands for a port with that one subnet.
    const subnets = openstack.controlPlanePort.fixedIPs.items.map(({ subnet }) => subnet.id.value);
    among(openstack.machinesSubnet, openstack.controlPlanePort, subnets.length === 1 ? subnets : []);
    for (const { rootVolume } of poolBlocks(config, 'openstack').map(({ block }) => block))
      alone(rootVolume.type, rootVolume.types, rootVolume.types.items[0]);
  },
});
