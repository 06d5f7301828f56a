import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { loadAll } from 'js-yaml';
import { describe, expect, test } from 'vitest';
import { openShiftRelease } from '../../src/cluster/release.ts';
import { embeddedKindFiles, embeddedOpenShiftSchema } from '../../src/schema/embedded-openshift.ts';
import { hasShared, SHARED } from '../support/outside.ts';

const LIMITS = [
  'pattern',
  'format',
  'minimum',
  'maximum',
  'minLength',
  'maxLength',
  'minItems',
  'maxItems',
  'default',
  'x-kubernetes-list-type',
];
const isOpen = (schema) => schema['x-kubernetes-preserve-unknown-fields'] === true;
const isAny = (schema) => isOpen(schema) && !schema.type;
const typeOf = (schema) => (schema['x-kubernetes-int-or-string'] ? 'int-or-string' : schema.type);

/** Each way in which our schema would object to something that the published one takes. */
function stricterThan(ours, theirs, path) {
  if (isAny(ours)) return [];
  if (!theirs) return [`${path} is not published`];
  const ourFields = Object.keys(ours.properties ?? {});
  const missing = Object.keys(theirs.properties ?? {}).filter(
    (name) =>
      !ourFields.includes(name) && !(path === '' && ['apiVersion', 'kind', 'metadata', 'status'].includes(name)),
  );
  return [
    typeOf(ours) !== typeOf(theirs) && `${path} is ${typeOf(theirs)}`,
    theirs.nullable && !ours.nullable && `${path} is nullable`,
    ours.enum && !theirs.enum?.every((value) => ours.enum.includes(value)) && `${path} allows more values`,
    ...LIMITS.map(
      (limit) =>
        limit in ours &&
        JSON.stringify(ours[limit]) !== JSON.stringify(theirs[limit]) &&
        `${path} has another ${limit}`,
    ),
    ...(ours.required ?? []).map(
      (name) =>
        (!theirs.required?.includes(name) || 'default' in theirs.properties[name]) && `${path}.${name} is optional`,
    ),
    ours.properties && !isOpen(ours) && (missing.length > 0 || isOpen(theirs)) && `${path} also has ${missing}`,
    ...ourFields.flatMap((name) => stricterThan(ours.properties[name], theirs.properties?.[name], `${path}.${name}`)),
    ...['items', 'additionalProperties'].flatMap((inner) =>
      ours[inner] ? stricterThan(ours[inner], theirs[inner], `${path}[]`) : [],
    ),
  ].filter(Boolean);
}

function publishedCrds(minor) {
  const kinds = [...embeddedKindFiles()].map((name) => `kind: ${name.split('.')[0]}\n`);
  return JSON.parse(readFileSync(join(SHARED, 'upstream', 'index.json'), 'utf8'))
    [`openshift-4.${minor}`].flatMap(({ repo, commit, paths }) =>
      paths.map((path) => readFileSync(join(SHARED, 'upstream', repo, commit, path), 'utf8')),
    )
    .filter((text) => kinds.some((kind) => text.includes(kind)))
    .flatMap((text) => loadAll(text))
    .filter((crd) => crd?.kind === 'CustomResourceDefinition');
}

describe.skipIf(!hasShared)('the embedded OpenShift schemas', () => {
  test.each([16, 17, 18, 19, 20, 21, 22])('are no stricter than those of 4.%i', (minor) => {
    const compared = new Set();
    const differences = publishedCrds(minor).flatMap(({ spec: { group, names, scope, versions } }) =>
      versions.flatMap(({ name, schema, subresources }) => {
        const ours = embeddedOpenShiftSchema({ group, version: name, kind: names.kind }, openShiftRelease(minor));
        if (!ours) return [];
        compared.add(`${names.kind}.${group}.yaml`);
        expect([names.kind, ours.namespaced, ours.statusSubresource]).toEqual([
          names.kind,
          scope === 'Namespaced',
          subresources?.status !== undefined,
        ]);
        return stricterThan(ours.openApi, schema.openAPIV3Schema, '').map((difference) => `${names.kind}${difference}`);
      }),
    );
    expect(differences).toEqual([]);
    expect(compared).toEqual(embeddedKindFiles());
  });
});
