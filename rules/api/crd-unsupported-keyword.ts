import { API_SERVER } from '../../src/rule-api/effects.ts';
import { widgetCrd } from '../../src/rule-api/examples.ts';
import { oneOf, optional } from '../../src/rule-api/formats.ts';
import { defineRule } from '../../src/rule-api/index.ts';
import { isObject, own } from '../../src/rule-api/values.ts';
import { isRe2Pattern } from '../../src/rule-api/views.ts';
import {
  CRD_VALIDATION,
  type Definition,
  isStated,
  type Node,
  onDefinitions,
  onSchemas,
} from './support/crd-checks.ts';
import { contrast } from './support/examples.ts';

const PRESERVE = 'x-kubernetes-preserve-unknown-fields';

const TYPE = optional(oneOf('object', 'array', 'string', 'integer', 'number', 'boolean'));

const REMEDIES: Readonly<Record<string, string>> = {
  $ref: 'Write the schema out in its place.',
  definitions: 'Write each schema out where it is used.',
  patternProperties: 'Use additionalProperties, and a CEL rule for the keys.',
  dependencies: 'Use a CEL rule.',
  uniqueItems: 'Use x-kubernetes-list-type: set.',
  additionalItems: 'Remove it.',
  id: 'Remove it.',
  $schema: 'Remove it.',
};

/** Refused even when they are false or empty. */
const POINTERS: readonly string[] = ['$ref', 'dependencies', 'additionalItems'];

function checkKeywords({ schema, parent, isNested, at, text }: Node): void {
  for (const [keyword, value] of Object.entries(schema)) {
    const help = own(REMEDIES, keyword);
    if (help && (POINTERS.includes(keyword) || isStated(value)))
      at(keyword).refuse('is not supported in a CRD', { help });
  }
  if (schema.type && !isNested) text('type').must(TYPE);
  if (Array.isArray(schema.items) && schema.items.length > 0) at('items').refuse('is a list, but must be one schema');
  if (schema[PRESERVE] === false) at(PRESERVE).refuse('is false, but must be true or left out');
  if (!parent && schema.nullable) at('nullable').forbid('at the top of a schema');
  if (isStated(schema.properties) && (schema.additionalProperties === false || isObject(schema.additionalProperties)))
    at('additionalProperties').forbid('together with properties');
  if (typeof schema.pattern === 'string' && !isRe2Pattern(schema.pattern)) {
    const help =
      'Write it in RE2, which has no lookahead, lookbehind or backreferences, and repeats at most 1000 times.';
    at('pattern').refuse('is not a regular expression that Go can read', { help });
  }
}

function checkPruning(crd: Definition): void {
  const preserve = crd.get('spec.preserveUnknownFields');
  if (preserve.value)
    preserve.refuse('cannot be true', { help: `Remove it, and set ${PRESERVE}: true in the schema.` });
}

export const crdUnsupportedKeyword = defineRule(API_SERVER, {
  id: 'api/crd-unsupported-keyword',
  summary: 'A CustomResourceDefinition uses a part of JSON Schema that the server does not support.',
  why: 'There are no references, tuples or pattern properties, a map has either named fields or arbitrary ones, and patterns are RE2.',
  source: CRD_VALIDATION,
  help: 'Remove the keyword, or correct its value.',
  examples: () =>
    contrast(
      (keyword) => widgetCrd(`{type: array, items: {type: string}, ${keyword}}`),
      'uniqueItems: true',
      'x-kubernetes-list-type: set',
    ),
  check: [onSchemas(checkKeywords), onDefinitions(checkPruning)],
});
