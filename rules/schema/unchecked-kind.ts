import { manifest } from '../../src/rule-api/examples.ts';
import { counted, defineRule, onCluster } from '../../src/rule-api/index.ts';
import { groupBy } from '../../src/rule-api/values.ts';
import { isTalosTarget, pullCommandFor, targetsWorthPulling, uncheckedResources } from '../../src/rule-api/views.ts';

const MAX_KINDS_NAMED = 8;

const ADD_CRDS = 'Put their CustomResourceDefinitions among the checked files, or name them with --schemas.';

export const uncheckedKind = defineRule({
  id: 'schema/unchecked-kind',
  severity: 'note',
  summary: 'No schema is at hand for some objects.',
  why: 'Their fields were not checked, so a clean report says nothing about them.',
  source: 'preflint',
  help: ADD_CRDS,
  examples: () => ({
    failing: manifest('example.com/v1', 'Widget', 'spec: {}'),
    passing: manifest('v1', 'ConfigMap', 'data: {}'),
  }),
  dependsOn: 'files',
  check: onCluster('objects', (cluster) => {
    const unchecked = uncheckedResources(cluster);
    const [first] = unchecked;
    if (!first) return;
    const kinds = [...groupBy(unchecked, ({ apiVersion, kind }) => `${kind} (${apiVersion})`).keys()];
    const more = kinds.length > MAX_KINDS_NAMED ? `, and ${kinds.length - MAX_KINDS_NAMED} more` : '';
    const pulls = targetsWorthPulling(cluster, unchecked).map(
      (target) =>
        `For ${isTalosTarget(target) ? "Cluster API's" : "the release's own"} kinds, run "${pullCommandFor(target)}".`,
    );
    const message = `No schema is at hand for ${counted(unchecked.length, 'object')}: ${kinds.slice(0, MAX_KINDS_NAMED).join(', ')}${more}.`;
    first.get('kind').report(message, { help: [ADD_CRDS, ...pulls].join(' ') });
  }),
});
