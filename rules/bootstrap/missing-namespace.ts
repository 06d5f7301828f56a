import { configMap, withExtra } from '../../src/rule-api/examples.ts';
import { defineRule, onCluster, type Rule, stalls, valueAt } from '../../src/rule-api/index.ts';
import { installResources, isNamespaced, nameOf } from '../../src/rule-api/views.ts';

export const missingNamespace: Rule = defineRule({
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
  check: onCluster('install', (cluster, report) => {
    for (const at of installResources(cluster)) {
      if (valueAt(at.value, 'metadata', 'namespace') || !isNamespaced(cluster, at)) continue;
      report({
        at,
        path: ['metadata', 'name'],
        message: `${nameOf(at)} has no namespace, and bootstrap has no default.`,
      });
    }
  }),
});
