import { API_SERVER } from '../../src/rule-api/effects.ts';
import { widgetCrd } from '../../src/rule-api/examples.ts';
import { matching, oneOf, optional } from '../../src/rule-api/formats.ts';
import { defineRule, pick } from '../../src/rule-api/index.ts';
import { CRD_VALIDATION, onDefinitions } from './support/crd-checks.ts';
import { contrast } from './support/examples.ts';

const TYPE = optional(oneOf('integer', 'number', 'string', 'boolean', 'date'));
const FORMAT = optional(oneOf('int32', 'int64', 'float', 'double', 'byte', 'date', 'date-time', 'password'));
const JSON_PATH = optional(matching(/^\./, 'start with a dot'));

const withColumn = (type: string): string =>
  widgetCrd('{type: object}', `additionalPrinterColumns: [{name: Size, type: ${type}, jsonPath: .spec.size}]`);

export const crdPrinterColumn = defineRule(API_SERVER, {
  id: 'api/crd-printer-column',
  summary: 'A printer column of a CustomResourceDefinition is invalid.',
  why: 'A column needs a name, one of five types and a path that starts with a dot.',
  source: CRD_VALIDATION,
  help: 'Correct the column.',
  examples: () => contrast(withColumn, 'int', 'integer'),
  check: onDefinitions((crd) => {
    const versions = crd.get('spec.versions').items;
    for (const column of versions.flatMap((version) => version.get('additionalPrinterColumns').items)) {
      for (const field of pick(column, 'name', 'type', 'jsonPath')) field.need('a column needs it');
      column.get('type').must(TYPE);
      column.get('format').must(FORMAT);
      column.get('jsonPath').must(JSON_PATH);
    }
  }),
});
