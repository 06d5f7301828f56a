import type { Effect, Rule } from '../../src/core/rule.ts';
import { inlineManifestsOf, isControlPlane } from '../../src/sources/talos/config/machine-config.ts';
import { patchedWith } from '../talos-config/examples.ts';
import { eachConfig, V1ALPHA1_SOURCE } from '../talos-config/verdicts.ts';

const NOT_READY: Effect = { outcome: 'late', consequence: 'nodes stay NotReady until a CNI is installed.' };

export const noCni: Rule = {
  id: 'talos/no-cni',
  severity: 'note',
  summary: 'The config installs no CNI.',
  why: 'This is often on purpose, for a CNI that is installed with Helm afterwards. Until then nodes stay NotReady.',
  source: V1ALPHA1_SOURCE,
  help: 'Install a CNI right after bootstrap, or add its manifests to the config.',
  examples: patchedWith((value) => `cluster: {network: {cni: {name: ${value}}}}`, 'none', 'flannel'),
  check: eachConfig((config, { refuse }) => {
    const cni = config.cluster.at('network.cni');
    const name = cni.at('name');
    if (!isControlPlane(config) || cni.at('urls').isSet) return;
    if (name.text === 'custom')
      refuse(name, 'is custom, with no urls', {
        severity: 'warning',
        effect: NOT_READY,
        help: 'List the manifests of the CNI under urls, or set the name to none.',
      });
    else if (
      name.text === 'none' &&
      inlineManifestsOf(config).length === 0 &&
      !config.cluster.at('extraManifests').isSet
    )
      refuse(name, 'is none, and the config has no manifest that could bring one', { severity: 'note' });
  }),
};
