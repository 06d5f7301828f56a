// Compares an embedded schema with a published one.
import { isDeepStrictEqual } from 'node:util';
import { RE2JS } from 're2js';

const SAME = ['format', 'default', 'oneOf', 'anyOf', 'allOf', 'not', 'x-kubernetes-list-type'];
const LOWER_BOUNDS = ['minimum', 'minLength', 'minItems', 'minProperties'];
const UPPER_BOUNDS = ['maximum', 'maxLength', 'maxItems'];
const [KEYS, RULES] = ['x-kubernetes-list-map-keys', 'x-kubernetes-validations'];
const OPEN = 'x-kubernetes-preserve-unknown-fields';
const COMPARED = new Set([
  ...[...SAME, ...LOWER_BOUNDS, ...UPPER_BOUNDS, KEYS, RULES, OPEN, 'x-kubernetes-int-or-string'],
  ...['type', 'nullable', 'enum', 'pattern', 'required', 'properties', 'items', 'additionalProperties'],
]);

const SEEDS = [
  ...['', 'a', 'Managed', 'Force', 'Unmanaged', 'Removed', 'X-Trace_1', 'Ab.cd-e.', 'drain.example.com/Hook_1', '/a/b'],
  ...['*.example.com', 'reg--1.example.com:5000/a__b/c.d--e', 'https://a.example', 'subnet-0123456789abcdefG', 'é.org'],
  ...['0', '100%', '9%', '1.5h30m', '10µs', '10μs', '1ns2us3ms', '+1.5Gi', '.5m', '1e-3', '5.', '1E3', '30000-32767'],
  ...['0-65535', '10.0.199.255/32', '01.2.3.4/8', '249.0.0.1:65535', '1.2.3.4:6499', 'fd00::1/128', '::/0'],
  ...['text/html; charset="a b"', 'X-a/b+c', '%{+X}o %ci:%[req.hdr(a),lower]%%', 'arn:aws-cn:iam::123456789012:role/a'],
  ...['/dc/host/c/Resources/p', '/dc/datastore/d', '/dc/vm/f'],
];

/** The seeds, and every text that is one edit away from one. */
const SAMPLES = SEEDS.flatMap((seed) =>
  Array.from({ length: seed.length + 1 }, (_, at) =>
    ['', ...'09aZ-_./:% ;'].flatMap((edit) => [0, 1].map((cut) => seed.slice(0, at) + edit + seed.slice(at + cut))),
  ).flat(),
);

const matchesByPattern = new Map();

function matchesOf(pattern) {
  if (!matchesByPattern.has(pattern)) {
    const compiled = RE2JS.compile(pattern);
    matchesByPattern.set(pattern, new Set(SAMPLES.filter((text) => compiled.matcher(text).find())));
  }
  return matchesByPattern.get(pattern);
}

/** Patterns are written afresh, so they are compared by what they match. */
function patternFault(ours, theirs) {
  if (!theirs.pattern) return !theirs[RULES] && 'has no pattern';
  const accepted = [...matchesOf(theirs.pattern)];
  if (accepted.length === 0) return 'has a pattern that no sample matches';
  const refused = accepted.find((text) => !matchesOf(ours.pattern).has(text));
  return refused !== undefined && `takes "${refused}"`;
}

const typeOf = (schema) => (schema['x-kubernetes-int-or-string'] ? 'int-or-string' : schema.type);

function unlistedFields(ours, theirs, path) {
  const implied = path === '' ? ['apiVersion', 'kind', 'metadata', 'status'] : [];
  if (!ours.properties || ours[OPEN]) return [];
  if (theirs[OPEN] || theirs.additionalProperties) return ['any field'];
  return Object.keys(theirs.properties ?? {}).filter((name) => !(name in ours.properties) && !implied.includes(name));
}

/** Each way in which our schema would object to something that the published one takes. */
export function stricterThan(ours, theirs, path = '', isRuled = false) {
  if (ours[OPEN] && !ours.type) return [];
  if (!theirs) return [`${path} is not published`];
  const hasRules = isRuled || Boolean(theirs[RULES] ?? theirs.anyOf);
  const breaks = (names, holds) => names.filter((name) => name in ours && !holds(ours[name], theirs[name]));
  const faults = [
    ...Object.keys(ours).map((name) => !COMPARED.has(name) && `uses ${name}, which is not compared`),
    typeOf(ours) !== typeOf(theirs) && `is ${typeOf(theirs)}`,
    theirs.nullable && !ours.nullable && 'is nullable',
    ours.enum && !theirs.enum?.every((value) => ours.enum.includes(value)) && 'allows more values',
    ours.pattern && patternFault(ours, theirs),
    ours[RULES] && !hasRules && 'has no rule',
    ...[
      ...breaks([...SAME, KEYS], isDeepStrictEqual),
      ...breaks(LOWER_BOUNDS, (our, their) => our <= their),
      ...breaks(UPPER_BOUNDS, (our, their) => our >= their),
    ].map((name) => `has another ${name}`),
    ...(ours.required ?? []).map(
      (name) => (!theirs.required?.includes(name) || 'default' in theirs.properties[name]) && `does not need ${name}`,
    ),
    ...unlistedFields(ours, theirs, path).map((name) => `also has ${name}`),
  ];
  return [
    ...faults.filter(Boolean).map((fault) => `${path} ${fault}`),
    ...Object.entries(ours.properties ?? {}).flatMap(([name, field]) =>
      stricterThan(field, theirs.properties?.[name], `${path}.${name}`, hasRules),
    ),
    ...['items', 'additionalProperties'].flatMap((inner) =>
      ours[inner] ? stricterThan(ours[inner], theirs[inner], `${path}[]`, hasRules) : [],
    ),
  ];
}
