import { stalls } from '../../src/rule-api/effects.ts';
import { configMap, withExtra } from '../../src/rule-api/examples.ts';
import { defineRule, onCluster } from '../../src/rule-api/index.ts';
import { valueAt } from '../../src/rule-api/values.ts';
import { installResources, isNamespaced, nameOf } from '../../src/rule-api/views.ts';

export const missingNamespace = defineRule({
  id: 'bootstrap/missing-namespace',
  severity: 'error',
  summary: 'An install manifest of a namespaced kind names no namespace.',
  why: 'kubectl fills in the current namespace. Bootstrap has none, and posts the object to a path that does not take it.',
  source: 'openshift/library-go pkg/assets/create/creater.go',
  effect: stalls('the server does not allow this method on the requested resource'),
  help: 'Add metadata.namespace.',
  examples: () => ({
    failing: withExtra(configMap('name: demo')),
    passing: withExtra(configMap('name: demo, namespace: default')),
  }),
  check: onCluster('install', (cluster) => {
    for (const at of installResources(cluster)) {
      if (valueAt(at.value, 'metadata', 'namespace') || !isNamespaced(cluster, at)) continue;
      at.get('metadata.name').report(`${nameOf(at)} has no namespace, and bootstrap has no default.`);
    }
  }),
});
