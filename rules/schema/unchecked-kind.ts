import { unservedResources } from '../../src/cluster/served-versions.ts';
import { openShiftTarget, pullCommandFor } from '../../src/schema/exact/targets.ts';
import { groupBy } from '../../src/support/collections.ts';
import { counted } from '../../src/support/wording.ts';
import { manifest } from '../examples.ts';
import type { Rule } from '../rule.ts';

const MOST_KINDS_NAMED = 8;

const ADD_CRDS = 'Put their CustomResourceDefinitions among the checked files, or name them with --schemas.';

export const uncheckedKind: Rule = {
  id: 'schema/unchecked-kind',
  severity: 'note',
  summary: 'No schema is at hand for some objects.',
  why: 'Their fields were not checked, so a clean report says nothing about them.',
  source: 'preflint',
  help: ADD_CRDS,
  examples: {
    failing: manifest('example.com/v1', 'Widget', 'spec: {}'),
    passing: manifest('v1', 'ConfigMap', 'data: {}'),
  },
  check(cluster, report) {
    const unchecked = cluster.resources.filter(
      (resource) => !resource.schema && !unservedResources(cluster).has(resource),
    );
    const [first] = unchecked;
    if (!first) return;
    const kinds = [...groupBy(unchecked, ({ apiVersion, kind }) => `${kind} (${apiVersion})`).keys()];
    const more = kinds.length > MOST_KINDS_NAMED ? `, and ${kinds.length - MOST_KINDS_NAMED} more` : '';
    const canPull = cluster.schemas.tier === 'embedded' && cluster.release.distribution !== 'kubernetes';
    report({
      at: first,
      path: ['kind'],
      message: `No schema is at hand for ${counted(unchecked.length, 'object')}: ${kinds.slice(0, MOST_KINDS_NAMED).join(', ')}${more}.`,
      help: canPull
        ? `${ADD_CRDS} For the release's own kinds, run "${pullCommandFor(openShiftTarget(cluster.release))}".`
        : undefined,
    });
  },
};
