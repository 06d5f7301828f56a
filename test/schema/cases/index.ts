import { widgetCrd } from '../../../src/rule-api/example-builders/crds.ts';
import { FAILING, HOLDING, NOT_COMPILING, SELF, SELF_SCHEMA } from './cel.ts';
import { ACCEPTED_DEFINITIONS, REFUSED_DEFINITIONS } from './definitions.ts';
import { VALUES } from './values.ts';

/** The server that the verdicts are from. */
export const MINOR = 34;

const withRule = (rule) => `{${SELF_SCHEMA}, x-kubernetes-validations: [{rule: ${JSON.stringify(rule)}}]}`;

export const OBJECTS = [
  ...VALUES.flatMap(([schema, taken, refused]) =>
    [...taken, ...refused].map((value) => ({
      title: `${value} as ${schema}`,
      schema,
      value,
      refused: refused.includes(value),
    })),
  ),
  ...[...HOLDING, ...FAILING].map((rule) => ({
    title: rule,
    schema: withRule(rule),
    value: SELF,
    refused: FAILING.includes(rule),
  })),
];

export const DEFINITIONS = [
  ...ACCEPTED_DEFINITIONS.map((crd, index) => ({ title: `accepted ${index}`, crd, rule: undefined })),
  ...Object.entries(REFUSED_DEFINITIONS).flatMap(([rule, crds]) =>
    crds.map((crd, index) => ({ title: `${rule} ${index}`, crd, rule })),
  ),
  ...NOT_COMPILING.map((title) => ({ title, crd: widgetCrd(withRule(title)), rule: 'api/crd-cel-rule' })),
];
