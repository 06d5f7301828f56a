import { groupBy } from '../../src/support/collections.ts';
import { counted } from '../../src/support/wording.ts';
import { manifest } from '../examples.ts';
import type { Rule } from '../rule.ts';

const MOST_KINDS_NAMED = 8;

export const uncheckedKind: Rule = {
  id: 'schema/unchecked-kind',
  severity: 'note',
  summary: 'No schema is at hand for some objects.',
  why: 'Their fields were not checked, so a clean report says nothing about them.',
  source: 'preflint',
  help: 'Put their CustomResourceDefinitions among the checked files.',
  examples: {
    failing: manifest('example.com/v1', 'Widget', 'spec: {}'),
    passing: manifest('v1', 'ConfigMap', 'data: {}'),
  },
  check({ resources }, report) {
    const unchecked = resources.filter(({ schema }) => !schema);
    const [first] = unchecked;
    if (!first) return;
    const kinds = [...groupBy(unchecked, ({ apiVersion, kind }) => `${kind} (${apiVersion})`).keys()];
    const more = kinds.length > MOST_KINDS_NAMED ? `, and ${kinds.length - MOST_KINDS_NAMED} more` : '';
    report({
      at: first,
      path: ['kind'],
      message: `No schema is at hand for ${counted(unchecked.length, 'object')}: ${kinds.slice(0, MOST_KINDS_NAMED).join(', ')}${more}.`,
    });
  },
};
