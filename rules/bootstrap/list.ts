import { NOTHING_LOADS } from '../../src/rule-api/effects.ts';
import { namespace, withExtra } from '../../src/rule-api/examples.ts';
import { defineRule, fieldAt, onCluster } from '../../src/rule-api/index.ts';
import { stringAt, valueAt } from '../../src/rule-api/values.ts';
import { createdDocuments } from '../../src/rule-api/views.ts';

export const list = defineRule({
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
        fieldAt(report, at, 'kind').report('Bootstrap cannot create a List.');
      } else if (kind && valueAt(at.value, 'items') !== undefined) {
        fieldAt(report, at, 'items').report('This key makes a list of it, which bootstrap cannot create.', {
          part: 'key',
        });
      }
    }
  }),
});
