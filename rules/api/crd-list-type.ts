import { API_SERVER } from '../../src/rule-api/effects.ts';
import { widgetCrd } from '../../src/rule-api/examples.ts';
import { oneOf } from '../../src/rule-api/formats.ts';
import { defineRule, unique } from '../../src/rule-api/index.ts';
import { objectAt, stringsAt } from '../../src/rule-api/values.ts';
import { CRD_VALIDATION, type Node, onSchemas } from './support/crd-checks.ts';
import { contrast } from './support/examples.ts';

const LIST_TYPE = 'x-kubernetes-list-type';
const MAP_TYPE = 'x-kubernetes-map-type';
const KEYS = 'x-kubernetes-list-map-keys';

function checkKeys({ schema, at, text }: Node): void {
  const items = objectAt(schema, 'items');
  const keys = stringsAt(schema, KEYS).map((_, index) => text(KEYS, index));
  at(KEYS).need('a list of type map needs keys');
  if (!items?.type && !items?.['x-kubernetes-preserve-unknown-fields'] && !items?.['x-kubernetes-int-or-string'])
    return;
  if (items.type !== 'object') {
    text('items', 'type').refuseValue('the items of a list of type map must be objects');
    return;
  }
  unique(keys);
  const required = new Set(stringsAt(items, 'required'));
  for (const key of keys) {
    const field = objectAt(items, 'properties', key.value ?? '');
    if (!field) key.refuseValue('the items have no such property');
    else if (field.type === 'array' || field.type === 'object') key.refuseValue('a key must be a scalar');
    else if (field.nullable) key.refuseValue('a key cannot be nullable');
    else if (field.default === undefined && !required.has(key.value ?? ''))
      key.refuseValue('a key must be required or have a default', { given: at('items', 'required') });
  }
}

function checkSet({ schema, text }: Node): void {
  const items = objectAt(schema, 'items') ?? {};
  const keyword = items.type === 'object' ? MAP_TYPE : LIST_TYPE;
  const isAtomic = (items[keyword] ?? (items.type === 'object' ? 'granular' : 'atomic')) === 'atomic';
  if (!isAtomic) text('items', keyword).refuseValue('must be "atomic" for the items of a set');
}

function checkTopology(node: Node): void {
  const { schema, isNested, at, text } = node;
  const listType = schema[LIST_TYPE];
  if (isNested || (listType === undefined && schema[MAP_TYPE] === undefined && !schema[KEYS])) return;
  if (text(MAP_TYPE).must(oneOf('atomic', 'granular')) && schema.type !== 'object')
    at(MAP_TYPE).forbid('unless the type is object', { given: at('type') });
  if (!text(LIST_TYPE).must(oneOf('atomic', 'set', 'map'))) return;
  if (listType !== 'map') at(KEYS).forbid(`unless ${LIST_TYPE} is map`);
  if (schema.type !== 'array') at(LIST_TYPE).forbid('unless the type is array', { given: at('type') });
  else if (listType === 'map') checkKeys(node);
  else if (listType === 'set') checkSet(node);
  if ((listType === 'map' || listType === 'set') && at('items', 'nullable').value)
    at('items', 'nullable').forbid(`in a list of type ${listType}`);
}

const keyedList = (required: string): string =>
  widgetCrd(
    `{type: array, ${LIST_TYPE}: map, ${KEYS}: [name], items: {type: object, required: [${required}], properties: {name: {type: string}}}}`,
  );

export const crdListType = defineRule(API_SERVER, {
  id: 'api/crd-list-type',
  summary: 'A list type or map type in a CustomResourceDefinition does not fit its field.',
  why: 'To merge lists, the server must be able to identify each entry: by scalar keys that are always there, or as a whole.',
  source: CRD_VALIDATION,
  help: 'Correct the type or its keys.',
  examples: () => contrast(keyedList, '', 'name'),
  check: [onSchemas(checkTopology)],
});
