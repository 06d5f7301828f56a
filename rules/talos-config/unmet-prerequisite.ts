import type { Rule } from '../../src/core/rule.ts';
import type { Field } from '../../src/sources/talos/config/field.ts';
import { patchedWith } from './examples.ts';
import { TALOS_REFUSES, V1ALPHA1_SOURCE, validatingMain } from './verdicts.ts';

export const unmetPrerequisite: Rule = {
  id: 'talos-config/unmet-prerequisite',
  severity: 'error',
  summary: 'A feature is used without what it depends on.',
  why: 'KubeSpan finds its peers through discovery, which tells clusters apart by their id and secret. The manifests of a cloud provider need it enabled.',
  source: V1ALPHA1_SOURCE,
  effect: TALOS_REFUSES,
  help: 'Set what is missing, or turn the feature off.',
  examples: patchedWith(
    (value) => `cluster: {externalCloudProvider: {enabled: ${value}, manifests: ["https://example.com/ccm.yaml"]}}`,
    'false',
    'true',
  ),
  check: validatingMain(({ machine, cluster }, { refuse }) => {
    const [kubespan, discovery] = [machine.at('network.kubespan.enabled'), cluster.at('discovery.enabled')];
    const need = (field: Field, given: Field): void => {
      if (field.isKnown && given.isSet && !field.isSet) refuse(field, `is needed by ${given.name}`, { given });
    };
    if (!cluster.exists) return;
    need(cluster.at('externalCloudProvider.enabled'), cluster.at('externalCloudProvider.manifests'));
    need(discovery, kubespan);
    const usesService = discovery.isTrue && !cluster.at('discovery.registries.service.disabled').isTrue;
    for (const key of ['id', 'secret']) need(cluster.at(key), usesService ? discovery : kubespan);
  }),
};
