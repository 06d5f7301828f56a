// CustomResourceDefinitions, by the rule that refuses them. Each verdict is that of a real API server: see
// ../real-server.test.ts.
import { widgetCrd } from '../../../src/rule-api/example-builders/crds.ts';

const PLAIN = '{type: object, properties: {size: {type: integer}, parts: {type: array, items: {type: string}}}}';
const schema = (keywords) => widgetCrd(`{${keywords}}`);
const edited = (from, to, crd = widgetCrd(PLAIN)) => crd.replaceAll(from, to);
const version = (fields) => widgetCrd(PLAIN, fields);
const root = (keywords, fields = '') => edited('\n        type: object\n', `$&        ${keywords}\n`, version(fields));
const rootField = (field) => edited('\n        properties:\n', `$&          ${field}\n`);
const conversion = (fields) => widgetCrd(PLAIN, '', `conversion: {${fields}}`);
const webhook = (client, versions = 'v1') =>
  conversion(`strategy: Webhook, webhook: {clientConfig: {${client}}, conversionReviewVersions: [${versions}]}`);
const reserved = (annotations) =>
  edited('{name: widgets.a.k8s.io', `$&, annotations: {${annotations}}`, edited('example.com', 'a.k8s.io'));
const keyed = (keys, item) =>
  schema(`type: array, x-kubernetes-list-type: map, x-kubernetes-list-map-keys: [${keys}], items: {${item}}`);
const rules = (...validations) => `x-kubernetes-validations: [${validations.map((fields) => `{${fields}}`)}]`;
const validated = (fields) => schema(`type: object, properties: {a: {type: integer}}, ${rules(fields)}`);
const strings = (maxItems, maxLength, rule, copies = 1) =>
  schema(
    `type: array, ${maxItems ? `maxItems: ${maxItems}, ` : ''}items: {type: string, ${maxLength ? `maxLength: ${maxLength}, ` : ''}${rules(...Array(copies).fill(`rule: "${rule}"`))}}`,
  );
const pairs = (maxItems) =>
  schema(
    `type: array, maxItems: ${maxItems}, items: {type: integer}, ${rules('rule: "self.all(a, self.exists_one(b, a == b))"')}`,
  );

export const ACCEPTED_DEFINITIONS = [
  widgetCrd(PLAIN),
  schema('x-kubernetes-int-or-string: true, default: {}'),
  schema('type: array, items: {x-kubernetes-int-or-string: true}, default: [true]'),
  reserved('api-approved.kubernetes.io: unapproved'),
  reserved('api-approved.kubernetes.io: "https://example.com/1"'),
  version('selectableFields: [{jsonPath: .spec.size}]'),
  webhook('service: {name: a, namespace: b, path: /convert/v1/}'),
  webhook('url: "https://example.com:8443/Convert"'),
  root('required: [spec]', 'subresources: {status: {}}'),
  root('definitions: {}'),
  edited('{name: widgets.example.com', '$&, generateName: widgets.example.com'),
  root('anyOf: [{properties: {spec: {required: [size]}}}]'),
  root(rules('rule: "self.metadata.name != self.kind"')),
  rootField('metadata: {type: object, properties: {name: {type: string, maxLength: 9}}}'),
  schema('x-kubernetes-preserve-unknown-fields: true'),
  schema('x-kubernetes-int-or-string: true, allOf: [{anyOf: [{type: integer}, {type: string}]}, {minimum: 1}]'),
  schema('type: object, anyOf: [{properties: {a: {minimum: 1}}}]'),
  schema('type: object, properties: {a: {type: string}}, additionalProperties: true, uniqueItems: false'),
  schema('type: object, additionalProperties: {type: integer, default: a}'),
  schema('type: array, items: {type: string}, x-kubernetes-list-type: set, default: [a, a]'),
  schema('type: string, pattern: "^(?i)(?P<a>\\\\pL)[]a]{1000}$"'),
  keyed('a', 'type: object, properties: {a: {type: string, default: b}}'),
  validated(`rule: "self.a > 0", messageExpression: "'a is ' + 'low'", fieldPath: .a, reason: FieldValueForbidden`),
  validated('rule: "[?self.?a].size() < 2"'),
  validated('rule: "double(self.a) > .5"'),
  strings(0, 0, "self.startsWith('a')"),
  strings(31, 0, "self.matches('^a+$')"),
  strings(0, 0, "self.contains('a')").replace('type: array', 'type: integer'),
  pairs(1500),
  pairs(1500).replace('type: integer', '$&, items: {type: string}'),
];

export const REFUSED_DEFINITIONS = {
  'api/crd-names': [
    edited('{name: widgets.example.com', '$&, generateName: widgets-'),
    edited('example.com', 'example'),
    edited('widgets', 'wid.gets'),
    edited('name: widgets', 'name: widget'),
    edited('kind: Widget', 'kind: Wid_get'),
    edited('kind: Widget', `kind: ${'W'.repeat(60)}`),
    edited('kind: Widget', '$&, listKind: Widget'),
    edited('kind: Widget', '$&, shortNames: [W]'),
    edited('Namespaced', 'namespaced'),
    reserved(''),
    reserved('api-approved.kubernetes.io: approved'),
  ],
  'api/crd-versions': [
    edited('name: v1', 'name: "1.0"'),
    edited('storage: true', 'storage: false'),
    edited(/ {4}schema:.*/gs, ''),
    `${widgetCrd(PLAIN)}  - {name: v1, schema: {openAPIV3Schema: {type: object}}}\n`,
    version('deprecationWarning: old'),
    version('selectableFields: [{jsonPath: .spec.parts}]'),
    version('selectableFields: [{jsonPath: .spec.other}]'),
  ],
  'api/crd-printer-column': [
    'type: string, jsonPath: .a',
    'name: A, type: string, jsonPath: a',
    'name: A, type: string, format: name, jsonPath: .a',
  ].map((column) => version(`additionalPrinterColumns: [{${column}}]`)),
  'api/crd-subresources': [
    ...['definitions: {}', 'patternProperties: {}', 'allOf: []', 'enum: []'].map((empty) =>
      root(empty, 'subresources: {status: {}}'),
    ),
    version('subresources: {scale: {specReplicasPath: .spec.size}}'),
    version('subresources: {scale: {specReplicasPath: .spec.size, statusReplicasPath: .spec.size}}'),
    root('anyOf: [{required: [spec]}]', 'subresources: {status: {}}'),
  ],
  'api/crd-conversion': [
    conversion(''),
    conversion('strategy: None, webhook: {conversionReviewVersions: [v1]}'),
    webhook(''),
    webhook('url: "https://example.com?a"'),
    webhook('url: "http://example.com"'),
    webhook('service: {name: a}'),
    webhook('service: {name: a, namespace: b, port: 0}'),
    webhook('service: {name: a, namespace: b, path: convert}'),
    webhook('url: "https://example.com"', 'v2'),
  ],
  'api/crd-not-structural': [
    schema('description: a'),
    schema('type: array'),
    schema('type: array, items: string'),
    schema('type: array, items: {minimum: 1}'),
    schema('type: string, oneOf: [{description: a}]'),
    schema('type: object, not: {properties: {metadata: {}}}'),
    schema('x-kubernetes-int-or-string: true, anyOf: [{type: string}]'),
    schema('type: object, x-kubernetes-embedded-resource: true'),
    root('anyOf: [{properties: {other: {minimum: 1}}}]'),
    root('additionalProperties: true'),
    rootField('kind: {type: integer}'),
    rootField('metadata: {type: object, description: a}'),
    rootField('metadata: {type: object, properties: {namespace: {type: string}}}'),
  ],
  'api/crd-unsupported-keyword': [
    schema('$ref: "#/a"'),
    schema('type: int'),
    schema('type: object, $schema: a'),
    schema('type: array, items: [{type: string}]'),
    schema('type: object, patternProperties: {a: {type: string}}'),
    schema('type: object, properties: {a: {type: string}}, additionalProperties: false'),
    schema('type: object, x-kubernetes-preserve-unknown-fields: false'),
    ...['(?!a)', '(a)\\\\1', 'a{1001}', '[a', '\\\\u0041', '(a{50}){50}'].map((pattern) =>
      schema(`type: string, pattern: "${pattern}"`),
    ),
    root('nullable: true'),
    widgetCrd(PLAIN, '', 'preserveUnknownFields: true'),
  ],
  'api/crd-list-type': [
    schema('type: object, x-kubernetes-list-type: atomic'),
    schema('type: object, x-kubernetes-map-type: map'),
    schema('type: array, items: {type: object}, x-kubernetes-list-type: set'),
    schema('type: array, items: {type: string, nullable: true}, x-kubernetes-list-type: set'),
    schema('type: array, items: {type: object}, x-kubernetes-list-map-keys: [a]'),
    keyed('', 'type: object'),
    keyed('a', 'type: string'),
    keyed('a', 'type: object'),
    keyed('a', 'type: object, required: [a], properties: {a: {type: object}}'),
  ],
  'api/crd-default': [
    schema('type: integer, default: "1"'),
    schema('x-kubernetes-int-or-string: true, anyOf: [{type: integer}, {type: string}], default: true'),
    schema('type: string, enum: [a], default: b'),
    schema('type: string, format: date, default: soon'),
    schema('type: object, default: {a: 1}'),
    schema('type: object, default: {}, required: [a], properties: {a: {type: integer, default: 1}}'),
    schema(`type: integer, default: 0, ${rules('rule: self > 0')}`),
    rootField('kind: {type: string, default: Widget}'),
    root('default: a'),
  ],
  'api/crd-cel-rule': [
    validated('rule: self.a > 0, reason: ""'),
    validated('message: a'),
    validated('rule: "self.a >\\n0"'),
    validated('rule: self.a > 0, message: "a\\nb"'),
    validated('rule: self.a > 0, messageExpression: self.a'),
    validated('rule: self.a > 0, fieldPath: .b'),
    validated('rule: self.a > 0, optionalOldSelf: false'),
    root(rules('rule: has(self.metadata.labels)')),
    strings(3, 3, 'self == oldSelf'),
    schema(`x-kubernetes-preserve-unknown-fields: true, ${rules('rule: "true"')}`),
  ],
  'api/crd-cel-cost': [
    strings(0, 0, "self.contains('a')"),
    strings(0, 63, "self.matches('^a+$')"),
    strings(32, 0, "self.matches('^a+$')"),
    strings(31, 0, "self.matches('^a+$')", 11),
    pairs(1600),
  ],
  'schema/type': [
    schema('type: array, items: {type: string, maxLength: "3"}'),
    schema('type: object, additionalProperties: string'),
  ],
};
