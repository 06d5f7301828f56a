import { stalls } from '../../src/rule-api/effects.ts';
import { configMap, withExtra } from '../../src/rule-api/examples.ts';
import { defineRule, onCluster } from '../../src/rule-api/index.ts';
import { stringAt, valueAt } from '../../src/rule-api/values.ts';
import { installResources } from '../../src/rule-api/views.ts';

export const missingName = defineRule({
  id: 'bootstrap/missing-name',
  severity: 'error',
  summary: 'An install manifest has no name, or only generateName.',
  why: 'From 4.8, bootstrap looks each object up by name before it creates it.',
  source: 'openshift/library-go pkg/assets/create/creater.go',
  releases: { from: '4.8' },
  effect: stalls('name is required'),
  help: 'Give it a fixed metadata.name, as a string.',
  examples: () => ({
    failing: withExtra(configMap('generateName: demo-, namespace: default')),
    passing: withExtra(configMap('name: demo, namespace: default')),
  }),
  check: onCluster('install', (cluster) => {
    for (const at of installResources(cluster)) {
      if (at.name || valueAt(at.value, 'items') !== undefined) continue;
      if (stringAt(at.value, 'metadata', 'generateName')) {
        at.get('metadata.generateName').report('Bootstrap needs a name, and generateName gives none.');
      } else if (!at.schema) {
        // Where there is a schema, the server's own checks report it.
        at.get('metadata.name').report(`This ${at.kind} has no name that bootstrap can look up.`);
      }
    }
  }),
});
