import { atTopLevel } from '../../src/rule-api/examples.ts';
import { counted, defineRule } from '../../src/rule-api/index.ts';
import { INSTALLER, onInstallConfig } from '../../src/rule-api/install-config.ts';

export const twoNodesWithoutQuorum = defineRule(INSTALLER, {
  id: 'install-config/two-nodes-without-quorum',
  summary: 'Two control-plane nodes have neither an arbiter nor fencing.',
  why: 'Two etcd members lose their quorum when either fails. Until 4.18 the installer let that pass.',
  source: 'openshift/installer pkg/types/validation/installconfig.go',
  help: 'Use 3 replicas, add an arbiter, or give fencing credentials for both nodes.',
  releases: { from: '4.19' },
  examples: () => atTopLevel('controlPlane: {replicas: 2}', 'controlPlane: {replicas: 3}'),
  check: onInstallConfig(({ controlPlane, arbiter }) => {
    const { replicas, fencing } = controlPlane.fields;
    const count = fencing.get('credentials').items.length;
    if (replicas.number !== 2 || arbiter.isSet || count === 2) return;
    if (count === 0) replicas.refuse('is 2, with neither an arbiter nor fencing credentials');
    else
      fencing.get('credentials').refuse(`has ${counted(count, 'entry', 'entries')}, but there are two nodes to fence`);
  }),
});
