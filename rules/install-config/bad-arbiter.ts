import { atTopLevel } from '../../src/rule-api/examples.ts';
import { defineRule, isSet, whereKnown } from '../../src/rule-api/index.ts';
import { INSTALLER, onInstallConfig } from '../../src/rule-api/install-config.ts';
import { isIn, type ReleaseRange } from '../../src/rule-api/values.ts';

const WITHOUT_BARE_METAL: ReleaseRange = { from: '4.22' };

export const badArbiter = defineRule(INSTALLER, {
  id: 'install-config/bad-arbiter',
  summary: 'An arbiter is on a platform that has none, or beside a single control-plane node.',
  why: 'An arbiter is the third etcd member of two control-plane nodes. It needs bare metal, or from 4.22 platform none or external.',
  source: 'openshift/installer pkg/types/validation/installconfig.go',
  help: 'Remove the arbiter, or use it beside two control-plane nodes on bare metal.',
  examples: () =>
    atTopLevel('controlPlane: {replicas: 1}', 'controlPlane: {replicas: 2}', 'baremetal', {
      top: 'arbiter: {replicas: 1}',
    }),
  check: onInstallConfig(({ arbiter, controlPlane, platform }, { release }) => {
    if (!arbiter.isSet) return;
    const supporting = isIn(release, WITHOUT_BARE_METAL)
      ? [platform.get('baremetal'), platform.get('none'), platform.get('external')]
      : [platform.get('baremetal')];
    if (whereKnown(() => !supporting.some(isSet))) arbiter.forbid('this platform has no arbiters');
    controlPlane
      .get('replicas')
      .expect(() => controlPlane.get('replicas').number !== 1, 'be at least 2 beside an arbiter');
  }),
});
