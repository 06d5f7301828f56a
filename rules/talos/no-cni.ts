import { defineRule, type Effect } from '../../src/rule-api/index.ts';
import {
  inlineManifestsOf,
  isControlPlane,
  onWholeConfig,
  patchedWith,
  V1ALPHA1_SOURCE,
} from '../../src/rule-api/talos.ts';

const NOT_READY: Effect = { outcome: 'late', consequence: 'nodes stay NotReady until a CNI is installed.' };

export const noCni = defineRule({
  id: 'talos/no-cni',
  severity: 'note',
  summary: 'The config installs no CNI.',
  why: 'This is often on purpose, for a CNI that is installed with Helm afterwards. Until then nodes stay NotReady.',
  source: V1ALPHA1_SOURCE,
  help: 'Install a CNI right after bootstrap, or add its manifests to the config.',
  examples: () => patchedWith((value) => `cluster: {network: {cni: {name: ${value}}}}`, 'none', 'flannel'),
  check: onWholeConfig((config) => {
    const cni = config.cluster.get('network.cni');
    const name = cni.get('name');
    if (!isControlPlane(config) || cni.get('urls').isSet) return;
    if (name.text === 'custom')
      name.refuse('is custom, with no urls', {
        severity: 'warning',
        effect: NOT_READY,
        help: 'List the manifests of the CNI under urls, or set the name to none.',
      });
    else if (
      name.text === 'none' &&
      inlineManifestsOf(config).length === 0 &&
      !config.cluster.get('extraManifests').isSet
    )
      name.refuse('is none, and the config has no manifest that could bring one', { severity: 'note' });
  }),
});
