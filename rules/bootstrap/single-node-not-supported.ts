import { installerRefuses } from '../../src/rule-api/effects.ts';
import { atTopLevel } from '../../src/rule-api/examples.ts';
import { defineRule } from '../../src/rule-api/index.ts';
import { INSTALLER, onInstallConfig, type Platform } from '../../src/rule-api/install-config.ts';
import { isAgentInstall } from '../../src/rule-api/views.ts';

const WITH_SINGLE_NODE: readonly Platform[] = ['aws', 'azure', 'gcp', 'ibmcloud', 'none', 'powervs'];

export const singleNodeNotSupported = defineRule(INSTALLER, {
  id: 'bootstrap/single-node-not-supported',
  summary: 'The platform cannot have a single control-plane node.',
  why: 'The install-config passes validation, and is refused while the master machines are generated.',
  source: 'openshift/installer pkg/asset/machines/master.go',
  releases: { from: '4.18' },
  effect: installerRefuses('this install method does not support Single Node installation'),
  help: 'Use 3 control-plane replicas, or platform none with bootstrapInPlace.',
  examples: () => atTopLevel('controlPlane: {replicas: 1}', 'controlPlane: {replicas: 3}', 'vsphere'),
  check: onInstallConfig(({ controlPlane, bootstrapInPlace }, cluster) => {
    const [{ replicas }, platform] = [controlPlane.fields, cluster.installConfig?.platform];
    if (!platform || WITH_SINGLE_NODE.includes(platform) || isAgentInstall(cluster) || replicas.number !== 1) return;
    if (platform !== 'external') replicas.refuseValue(`platform ${platform} cannot have a single node`);
    else if (!bootstrapInPlace.get('installationDisk').isSet)
      replicas.refuseValue('platform external has a single node only with bootstrapInPlace', {
        help: 'Set bootstrapInPlace.installationDisk, or use 3 control-plane replicas.',
      });
  }),
});
