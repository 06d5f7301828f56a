import { isIn, type ReleaseRange } from '../../src/core/releases.ts';
import type { Rule } from '../../src/core/rule.ts';
import { refusal } from './config-rule.ts';
import { atTopLevel } from './examples.ts';
import { isGiven } from './judge.ts';

const WITHOUT_BARE_METAL: ReleaseRange = { from: '4.22' };

export const badArbiter: Rule = refusal({
  id: 'install-config/bad-arbiter',
  summary: 'An arbiter is on a platform that has none, or beside a single control-plane node.',
  why: 'An arbiter is the third etcd member of two control-plane nodes. It needs bare metal, or from 4.22 platform none or external.',
  source: 'openshift/installer pkg/types/validation/installconfig.go',
  help: 'Remove the arbiter, or use it beside two control-plane nodes on bare metal.',
  examples: atTopLevel('controlPlane: {replicas: 1}', 'controlPlane: {replicas: 2}', 'baremetal', {
    top: 'arbiter: {replicas: 1}',
  }),
  check({ arbiter, controlPlane, platform }, { forbids, expects }, { release }) {
    if (!arbiter.isSet) return;
    const supporting = isIn(release, WITHOUT_BARE_METAL)
      ? [platform.baremetal, platform.none, platform.external]
      : [platform.baremetal];
    if (!supporting.some(isGiven)) forbids([arbiter], 'this platform has no arbiters');
    expects(controlPlane.replicas, controlPlane.replicas.value !== 1, 'be at least 2 beside an arbiter');
  },
});
