import type { Rule } from '../../src/core/rule.ts';
import { counted } from '../../src/core/wording.ts';
import { refusal } from './config-rule.ts';
import { atTopLevel } from './examples.ts';

export const twoNodesWithoutQuorum: Rule = refusal({
  id: 'install-config/two-nodes-without-quorum',
  summary: 'Two control-plane nodes have neither an arbiter nor fencing.',
  why: 'Two etcd members lose their quorum when either fails. Until 4.18 the installer let that pass.',
  source: 'openshift/installer pkg/types/validation/installconfig.go',
  help: 'Use 3 replicas, add an arbiter, or give fencing credentials for both nodes.',
  releases: { from: '4.19' },
  examples: atTopLevel('controlPlane: {replicas: 2}', 'controlPlane: {replicas: 3}'),
  check({ controlPlane, arbiter }, { fault }) {
    const { replicas, fencing } = controlPlane;
    const count = fencing.credentials.items.length;
    if (replicas.value !== 2 || arbiter.isSet || count === 2) return;
    if (count === 0) fault(replicas, 'is 2, with neither an arbiter nor fencing credentials');
    else fault(fencing.credentials, `has ${counted(count, 'entry', 'entries')}, but there are two nodes to fence`);
  },
});
