import { namespace, withExtra } from '../../src/rule-api/examples.ts';
import { defineRule, NOTHING_LOADS, onCluster, type Rule, stringAt, valueAt } from '../../src/rule-api/index.ts';
import { createdDocuments } from '../../src/rule-api/views.ts';

export const list: Rule = defineRule({
  id: 'bootstrap/list',
  severity: 'error',
  summary: 'An install manifest is a List.',
  why: 'Whatever has a top-level items key is decoded as a list, and bootstrap takes only single objects.',
  source: 'openshift/library-go pkg/assets/create/creater.go',
  effect: { ...NOTHING_LOADS, logLine: 'unable to convert asset "FILE" to unstructured' },
  help: 'Give each item a file of its own.',
  examples: () => ({
    failing: withExtra(
      'apiVersion: v1\nkind: List\nitems:\n- {apiVersion: v1, kind: Namespace, metadata: {name: demo}}\n',
    ),
    passing: withExtra(namespace()),
  }),
  check: onCluster('install', (cluster, report) => {
    for (const at of createdDocuments(cluster)) {
      const kind = stringAt(at.value, 'kind');
      if (kind === 'List') {
        report({ at, path: ['kind'], message: 'Bootstrap cannot create a List.' });
      } else if (kind && valueAt(at.value, 'items') !== undefined) {
        report({
          at,
          path: ['items'],
          part: 'key',
          message: 'This key makes a list of it, which bootstrap cannot create.',
        });
      }
    }
  }),
});
