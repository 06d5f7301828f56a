import { valueAt } from '../../src/core/json.ts';
import type { Rule } from '../../src/core/rule.ts';
import { installResources } from '../../src/model/views/install-files.ts';
import { isNamespaced } from '../../src/model/views/kind-origins.ts';
import { nameOf } from '../../src/syntax/manifests.ts';
import { configMap, withExtra } from './examples.ts';
import { stalls } from './outcomes.ts';

export const missingNamespace: Rule = {
  id: 'bootstrap/missing-namespace',
  severity: 'error',
  summary: 'An install manifest of a namespaced kind names no namespace.',
  why: 'kubectl fills in the current namespace. Bootstrap has none, and posts the object to a path that does not take it.',
  source: 'openshift/library-go pkg/assets/create/creater.go',
  effect: stalls('the server does not allow this method on the requested resource'),
  help: 'Add metadata.namespace.',
  examples: {
    failing: withExtra(configMap('name: demo')),
    passing: withExtra(configMap('name: demo, namespace: default')),
  },
  check(cluster, report) {
    for (const at of installResources(cluster)) {
      if (valueAt(at.value, 'metadata', 'namespace') || !isNamespaced(cluster, at)) continue;
      report({
        at,
        path: ['metadata', 'name'],
        message: `${nameOf(at)} has no namespace, and bootstrap has no default.`,
      });
    }
  },
};
