import { readdirSync } from 'node:fs';
import { objectAt, stringAt, stringsAt } from '../core/json.ts';
import { once } from '../core/memoize.ts';
import { packagePath } from '../core/package.ts';
import type { Release } from '../core/releases.ts';
import type { Manifest } from '../syntax/manifests.ts';
import type { CustomSchema } from './kind-schema.ts';
import { expandShorthand, readSchemaFile } from './shorthand.ts';

/** `Kind.group.yaml` for each kind that has a schema of the project's own. */
export const embeddedKindFiles = once(
  (): ReadonlySet<string> => new Set(readdirSync(packagePath('schemas', 'openshift', 'kinds'))),
);

function readSchema(
  { group, version, kind }: Pick<Manifest, 'group' | 'version' | 'kind'>,
  release: Release,
): CustomSchema | undefined {
  const name = `${kind}.${group}.yaml`;
  if (!embeddedKindFiles().has(name)) return undefined;
  const file = readSchemaFile(`openshift/kinds/${name}`);
  if (!stringsAt(file, 'versions').includes(version)) return undefined;
  const definitions = { ...readSchemaFile('openshift/definitions.yaml'), ...objectAt(file, 'definitions') };
  return {
    type: 'custom',
    tier: 'embedded',
    namespaced: file.scope === 'Namespaced',
    statusSubresource: file.statusSubresource === true,
    specReplicasPath: stringAt(file, 'specReplicasPath'),
    aggregated: file.aggregated === true,
    openApi: expandShorthand(objectAt(file, 'schemaOfVersion', version) ?? file.schema ?? 'any', definitions, release),
  };
}

const schemas = new Map<string, CustomSchema | undefined>();

export function embeddedOpenShiftSchema(
  object: Pick<Manifest, 'group' | 'version' | 'kind'>,
  release: Release,
): CustomSchema | undefined {
  const key = `${release.ordinal} ${object.group}/${object.version}/${object.kind}`;
  if (!schemas.has(key)) schemas.set(key, readSchema(object, release));
  return schemas.get(key);
}
