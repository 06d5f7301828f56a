import { stringAt, valueAt } from '../../src/core/json.ts';
import type { Rule } from '../../src/core/rule.ts';
import { createdDocuments } from '../../src/model/views/install-files.ts';
import { namespace, withExtra } from './examples.ts';
import { NOTHING_LOADS } from './outcomes.ts';

export const list: Rule = {
  id: 'bootstrap/list',
  severity: 'error',
  summary: 'An install manifest is a List.',
  why: 'Whatever has a top-level items key is decoded as a list, and bootstrap takes only single objects.',
  source: 'openshift/library-go pkg/assets/create/creater.go',
  effect: { ...NOTHING_LOADS, logLine: 'unable to convert asset "FILE" to unstructured' },
  help: 'Give each item a file of its own.',
  examples: {
    failing: withExtra(
      'apiVersion: v1\nkind: List\nitems:\n- {apiVersion: v1, kind: Namespace, metadata: {name: demo}}\n',
    ),
    passing: withExtra(namespace()),
  },
  check(cluster, report) {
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
  },
};
