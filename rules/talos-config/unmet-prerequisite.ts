import { defineRule, type Field, whereKnown } from '../../src/rule-api/index.ts';
import { isNonZero, onMainValidation, patchedWith, TALOS_REFUSES, V1ALPHA1_SOURCE } from '../../src/rule-api/talos.ts';

export const unmetPrerequisite = defineRule({
  id: 'talos-config/unmet-prerequisite',
  severity: 'error',
  summary: 'A feature is used without what it depends on.',
  why: 'KubeSpan finds its peers through discovery, which tells clusters apart by their id and secret. The manifests of a cloud provider need it enabled.',
  source: V1ALPHA1_SOURCE,
  effect: TALOS_REFUSES,
  help: 'Set what is missing, or turn the feature off.',
  examples: () =>
    patchedWith(
      (value) => `cluster: {externalCloudProvider: {enabled: ${value}, manifests: ["https://example.com/ccm.yaml"]}}`,
      'false',
      'true',
    ),
  check: onMainValidation(({ machine, cluster }) => {
    const [kubespan, discovery] = [machine.get('network.kubespan.enabled'), cluster.get('discovery.enabled')];
    const need = (field: Field, given: Field): void => {
      if (field.isKnown && isNonZero(given) && !isNonZero(field))
        field.refuse(`is needed by ${given.label}`, { given });
    };
    if (!cluster.exists) return;
    whereKnown(() =>
      need(cluster.get('externalCloudProvider.enabled'), cluster.get('externalCloudProvider.manifests')),
    );
    whereKnown(() => need(discovery, kubespan));
    const usesService = discovery.isTrue && !cluster.get('discovery.registries.service.disabled').isTrue;
    for (const key of ['id', 'secret']) need(cluster.get(key), usesService ? discovery : kubespan);
  }),
});
