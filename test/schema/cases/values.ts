// A schema, values that it takes, and values that it refuses. Each verdict is that of a real API server: see
// ../real-server.test.ts.

const formatted = (format, taken, refused) => [
  `{type: string, format: ${format}}`,
  taken.map((text) => JSON.stringify(text)),
  refused.map((text) => JSON.stringify(text)),
];

const ENTRY =
  '{type: object, required: [port], properties: {port: {type: integer}, protocol: {type: string, default: TCP}}}';
const PAIR = 'type: object, properties: {a: {type: integer}, b: {type: integer}}';

export const VALUES = [
  formatted(
    'uri',
    ['https://a.example', '/a', 'a:b', 'http://a/b c'],
    ['', 'a.example', 'http://a/%zz', 'http://a:b', '://a'],
  ),
  formatted('email', ['a@b', 'A B <a@b.example>', ' a+b@c.d '], ['a', 'a@', 'a b@c', 'a@b@c', 'a..b@c']),
  formatted(
    'hostname',
    ['a', 'a-b', 'my-host.example', 'é.example'],
    ['', 'my-host', 'a.b', 'a.example.', '-a.example', '1.2.3.4', 'a_b.example'],
  ),
  formatted('ipv4', ['1.2.3.4', '01.2.3.004', '::ffff:1.2.3.4'], ['1.2.3', '1.2.3.256', '::1', '']),
  formatted('ipv6', ['::1', '::ffff:1.2.3.4'], ['1.2.3.4', 'fe80::1%eth0', ':::']),
  formatted('cidr', ['10.0.0.1/8', '010.0.0.0/08', '::/0'], ['10.0.0.0', '10.0.0.0/33', '::/129']),
  formatted(
    'mac',
    ['02:00:5E:10:00:01', '02-00-5e-10-00-01', '0200.5e10.0001'],
    ['02:00:5e:10:00', '02:00-5e:10:00:01', '02005e100001'],
  ),
  formatted('uuid', ['123E4567e89b12d3a456426614174000'], ['123e4567']),
  formatted('uuid4', ['123e4567-e89b-42d3-a456-426614174000'], ['123e4567-e89b-12d3-a456-426614174000']),
  formatted('byte', ['aGk=', 'aGk/'], ['', 'aGk', 'aGk=\n', 'aGk_', 'a===']),
  formatted('date', ['2024-02-29'], ['2025-02-29', '2025-1-1', '2025-13-01']),
  formatted(
    'date-time',
    ['2025-01-31T12:00:00Z', '2025-01-31t12:00:00.5+01:00'],
    ['2025-01-31', '2025-01-31T12:00:00', '2025-01-31T24:00:00Z', ''],
  ),
  formatted('duration', ['1h30m', '0', '3 days', 'about 5min'], ['5', 'soon', '', '1y']),
  formatted('isbn', ['0321751043', '978-0321751041'], ['0321751044']),
  formatted('creditcard', ['4111 1111 1111 1111'], ['4111 1111 1111 1112']),
  formatted('ssn', ['111-11-1111'], ['111111111']),
  formatted('hexcolor', ['#fff', 'FF8800'], ['#ffff']),
  formatted('rgbcolor', ['rgb(255, 0,1)'], ['rgb(256,0,0)']),
  formatted('bsonobjectid', ['507f1f77bcf86cd799439011'], ['507f']),
  formatted('made-up', ['anything'], []),
  ['{type: string, format: date}', ['[a]'], ['{}', '1']],
  ['{type: integer, format: int32}', ['2147483648', '1.0'], ['1.5', '"1"', '1e19']],
  ['{type: number, minimum: 0.5, maximum: 2, exclusiveMaximum: true}', ['0', '1.5'], ['0.25', '2', '-1']],
  ['{type: number, multipleOf: 0.1}', ['0.3'], ['0.35']],
  ['{type: string, minLength: 1, maxLength: 1}', ['😀'], ['""', 'ab']],
  ['{type: string, pattern: "^[[:alpha:]]+\\\\z"}', ['ab'], ['a1']],
  [
    '{x-kubernetes-int-or-string: true, anyOf: [{type: integer}, {type: string}], pattern: "%$", minimum: 1}',
    ['1', '5%'],
    ['0', 'a', 'true', '1.5'],
  ],
  ['{type: array, items: {type: string, default: a}, maxItems: 1}', ['[null]', 'null'], ['[a, b]', '[1]']],
  ['{type: array, items: {type: string, nullable: true}}', ['[null]'], ['a']],
  ['{type: object, additionalProperties: {type: string}, minProperties: 1}', ['{a: b}'], ['{a: null}', '{a: 1}']],
  ['{type: object, additionalProperties: false}', ['{}'], ['{a: b}']],
  ['{type: array, items: {type: integer}, x-kubernetes-list-type: set}', ['[1, 2]'], ['[1, 2, 1]']],
  [
    `{type: array, items: {${PAIR}, x-kubernetes-map-type: atomic}, x-kubernetes-list-type: set}`,
    ['[{a: 1}, {b: 1}]'],
    ['[{a: 1, b: 2}, {b: 2, a: 1}]', '[{c: 1}, {d: 1}]'],
  ],
  [
    `{type: array, items: ${ENTRY}, x-kubernetes-list-type: map, x-kubernetes-list-map-keys: [port, protocol]}`,
    ['[{port: 1}, {port: 1, protocol: UDP}]'],
    ['[{port: 1}, {port: 1, protocol: TCP}]', '[{}]'],
  ],
  [`{${PAIR}, oneOf: [{required: [a]}, {required: [b]}]}`, ['{a: 1}', '{a: 1, b: null}'], ['{}', '{a: 1, b: 1}']],
  [`{${PAIR}, allOf: [{properties: {a: {minimum: 1}}}], not: {required: [b]}}`, ['{a: 1}'], ['{a: 0}', '{b: 1}']],
  ['{type: string, anyOf: [{format: ipv4}, {format: ipv6}]}', ['1.2.3.4', '"::1"'], ['a']],
  ['{type: string, oneOf: [{format: date-time}, {enum: [never]}]}', ['never', '"2025-01-31T12:00:00Z"'], ['a']],
  [
    '{type: object, x-kubernetes-embedded-resource: true, x-kubernetes-preserve-unknown-fields: true}',
    ['{apiVersion: v1, kind: Pod}', '{apiVersion: a/v1, kind: A, metadata: {other: 1}}'],
    [
      '{kind: Pod}',
      '{apiVersion: a/b/c, kind: Pod}',
      '{apiVersion: v1, kind: a_b}',
      '{apiVersion: v1, kind: Pod, metadata: {labels: {a: 1}}}',
    ],
  ],
  [
    '{type: integer, x-kubernetes-validations: [{rule: "oldSelf.hasValue() || self > 0", optionalOldSelf: true}]}',
    ['1'],
    ['0'],
  ],
];
