import { readdirSync } from 'node:fs';
import { objectAt, stringAt, stringsAt } from '../core/json.ts';
import { memoize, memoizeByValue, once } from '../core/memoize.ts';
import { packagePath } from '../core/package.ts';
import type { Release } from '../core/releases.ts';
import type { CustomSchema, KindVersion } from './kind-schema.ts';
import { expandShorthand, readSchemaFile } from './shorthand.ts';

/** `Kind.group.yaml` for each kind that has a schema of the project's own. */
export const embeddedKindFiles = once(
  (): ReadonlySet<string> => new Set(readdirSync(packagePath('schemas', 'openshift', 'kinds'))),
);

function readSchema(
  { group, version, kind }: Omit<KindVersion, 'apiVersion'>,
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

const schemasOf = memoize((release: Release) =>
  memoizeByValue((name: string) => {
    const [group = '', version = '', kind = ''] = name.split(' ');
    return readSchema({ group, version, kind }, release);
  }, 1000),
);

export const embeddedOpenShiftSchema = (
  { group, version, kind }: Omit<KindVersion, 'apiVersion'>,
  release: Release,
): CustomSchema | undefined => schemasOf(release)(`${group} ${version} ${kind}`);
