import { manifest } from '../../src/rule-api/examples.ts';
import { defineRule, type Example, fieldAt, onCluster } from '../../src/rule-api/index.ts';

const withCatalogFile = (text: string): Example => ({
  files: { 'widget.yaml': manifest('example.com/v1', 'Widget', 'spec: {}'), 'catalog/widget_v1.json': text },
  options: { paths: ['widget.yaml'], schemas: ['catalog'] },
});

export const unusableSchemas = defineRule({
  id: 'schema/unusable-schemas',
  severity: 'note',
  summary: 'Schemas that were pulled or given could not be used.',
  why: 'The check went on with the embedded schemas, or with none, so it may have missed what they would have caught.',
  source: 'preflint',
  help: 'Pull or import the set again, or correct what --schemas names. With --require-exact, a check does not go on without a set.',
  examples: () => ({ failing: withCatalogFile('{"type": '), passing: withCatalogFile('{"type": "object"}') }),
  check: onCluster('anything', ({ schemas, resources: [first], installConfig }, report) => {
    const at = first ?? installConfig;
    if (at) for (const message of schemas.faults()) fieldAt(report, at, 'apiVersion').report(message);
  }),
});
