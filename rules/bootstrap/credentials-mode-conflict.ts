import { RENDER_DIES } from '../../src/rule-api/effects.ts';
import { configMap, sourceInstall } from '../../src/rule-api/examples.ts';
import { defineRule, type Example, onCluster } from '../../src/rule-api/index.ts';
import { stringAt } from '../../src/rule-api/values.ts';
import { hasCapability, installResources, isAgentInstall } from '../../src/rule-api/views.ts';

const disabledWith = (mode: string): Example =>
  sourceInstall(`credentialsMode: ${mode}`, {
    'manifests/disable.yaml': configMap(
      'name: cloud-credential-operator-config, namespace: openshift-cloud-credential-operator',
      'data: {disabled: "true"}',
    ),
  });

export const credentialsModeConflict = defineRule({
  id: 'bootstrap/credentials-mode-conflict',
  severity: 'error',
  summary: 'A ConfigMap disables the credential operator, but credentialsMode asks it to work.',
  why: 'That ConfigMap is the old way to say Manual. The render step refuses to choose between the two.',
  source: 'openshift/cloud-credential-operator pkg/cmd/render/render.go',
  effect: RENDER_DIES,
  help: 'Remove the ConfigMap, and set credentialsMode: Manual if that is what you mean.',
  examples: () => ({ failing: disabledWith('Mint'), passing: disabledWith('Manual') }),
  check: onCluster('install', (cluster) => {
    const mode = stringAt(cluster.installConfig?.value, 'credentialsMode');
    if (mode !== 'Mint' && mode !== 'Passthrough') return;
    if (isAgentInstall(cluster) || !hasCapability(cluster, 'CloudCredential')) return;
    for (const at of installResources(cluster)) {
      if (at.name !== 'cloud-credential-operator-config' || at.namespace !== 'openshift-cloud-credential-operator')
        continue;
      const disabled = at.get('data.disabled');
      if (disabled.text === 'true')
        disabled.report(`This disables the credential operator, but credentialsMode is ${mode}.`);
    }
  }),
});
