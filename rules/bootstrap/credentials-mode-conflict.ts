import { stringAt } from '../../src/core/json.ts';
import type { Example, Rule } from '../../src/core/rule.ts';
import { hasCapability } from '../../src/model/facts/capabilities.ts';
import { installResources, isAgentInstall } from '../../src/model/views/install-files.ts';
import { sourceInstall } from '../../src/rule-api/examples.ts';
import { configMap } from './examples.ts';
import { RENDER_DIES } from './outcomes.ts';

const PATH = ['data', 'disabled'];

const disabledWith = (mode: string): Example =>
  sourceInstall(`credentialsMode: ${mode}`, {
    'manifests/disable.yaml': configMap(
      'name: cloud-credential-operator-config, namespace: openshift-cloud-credential-operator',
      'data: {disabled: "true"}',
    ),
  });

export const credentialsModeConflict: Rule = {
  id: 'bootstrap/credentials-mode-conflict',
  severity: 'error',
  summary: 'A ConfigMap disables the credential operator, but credentialsMode asks it to work.',
  why: 'That ConfigMap is the old way to say Manual. The render step refuses to choose between the two.',
  source: 'openshift/cloud-credential-operator pkg/cmd/render/render.go',
  effect: RENDER_DIES,
  help: 'Remove the ConfigMap, and set credentialsMode: Manual if that is what you mean.',
  examples: { failing: disabledWith('Mint'), passing: disabledWith('Manual') },
  check(cluster, report) {
    const mode = stringAt(cluster.installConfig?.value, 'credentialsMode');
    if (mode !== 'Mint' && mode !== 'Passthrough') return;
    if (isAgentInstall(cluster) || !hasCapability(cluster, 'CloudCredential')) return;
    for (const at of installResources(cluster)) {
      if (at.name !== 'cloud-credential-operator-config' || at.namespace !== 'openshift-cloud-credential-operator')
        continue;
      if (stringAt(at.value, ...PATH) === 'true')
        report({ at, path: PATH, message: `This disables the credential operator, but credentialsMode is ${mode}.` });
    }
  },
};
