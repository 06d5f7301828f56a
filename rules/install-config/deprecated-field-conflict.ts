import { inPlatform } from '../../src/rule-api/examples.ts';
import { defineRule, type Field, fieldsOf, relatedTo, whereKnown } from '../../src/rule-api/index.ts';
import { INSTALLER, onInstallConfig, poolBlocks, valuesOf, vipBlockOf } from '../../src/rule-api/install-config.ts';
import { formatPath } from '../../src/rule-api/values.ts';

export const deprecatedFieldConflict = defineRule(INSTALLER, {
  id: 'install-config/deprecated-field-conflict',
  summary: 'A deprecated field disagrees with its successor.',
  why: 'The installer converts old fields first, and stops where it cannot tell which of two values is meant.',
  source: 'openshift/installer pkg/types/conversion/installconfig.go',
  help: 'Remove the deprecated field.',
  examples: () => inPlatform('vsphere', 'apiVIP: 10.0.0.9', 'apiVIP: 10.0.0.5'),
  check: onInstallConfig((config, cluster) => {
    const { aws, baremetal, openstack } = config.platform.fields;
    const among = (old: Field<string>, successor: Field<unknown>, values: readonly string[]): void => {
      if (old.isSet && !values.includes(old.text))
        old.refuse(
          `is deprecated, and disagrees with ${formatPath(successor.path)}`,
          relatedTo(successor, 'This replaces it.'),
        );
    };
    const alone = (old: Field<unknown>, successor: Field<unknown>, first: Field<unknown> | undefined): void => {
      if (old.isSet && first?.origin === 'written')
        old.refuse(
          `is deprecated, and cannot stand beside ${formatPath(successor.path)}`,
          relatedTo(successor, 'This replaces it.'),
        );
    };
    const vips = vipBlockOf(config, cluster);
    whereKnown(() => {
      if (vips) {
        whereKnown(() => among(vips.get('apiVIP'), vips.get('apiVIPs'), valuesOf(vips.get('apiVIPs'))));
        among(vips.get('ingressVIP'), vips.get('ingressVIPs'), valuesOf(vips.get('ingressVIPs')));
      }
    });
    whereKnown(() => alone(config.imageContentSources, config.imageDigestSources, config.imageDigestSources.items[0]));
    whereKnown(() => alone(aws.get('subnets'), aws.get('vpc.subnets'), aws.get('vpc.subnets').items[0]?.get('id')));
    whereKnown(() => {
      if (cluster.installConfig?.platform === 'baremetal')
        among(baremetal.get('provisioningHostIP'), baremetal.get('clusterProvisioningIP'), [
          baremetal.get('clusterProvisioningIP').text,
        ]);
    });
    if (cluster.installConfig?.platform !== 'openstack') return;
    whereKnown(() =>
      among(openstack.get('lbFloatingIP'), openstack.get('apiFloatingIP'), [openstack.get('apiFloatingIP').text]),
    );
    whereKnown(() =>
      among(openstack.get('computeFlavor'), openstack.get('defaultMachinePlatform.type'), [
        openstack.get('defaultMachinePlatform.type').text,
      ]),
    );
    // The old field stands for a port with that one subnet.
    const subnets = openstack
      .get('controlPlanePort.fixedIPs')
      .items.map(({ fields: { subnet } }) => subnet.get('id').text);
    whereKnown(() =>
      among(openstack.get('machinesSubnet'), openstack.get('controlPlanePort'), subnets.length === 1 ? subnets : []),
    );
    for (const { rootVolume } of fieldsOf(poolBlocks(config, 'openstack').map(({ block }) => block)))
      alone(rootVolume.get('type'), rootVolume.get('types'), rootVolume.get('types').items[0]);
  }),
});
