// What `--schemas` gives a check.

import { groupBy } from '../../core/collections.ts';
import { reasonOf, UsageError } from '../../core/errors.ts';
import type { FileSystem } from '../../core/file-system.ts';
import { isObject } from '../../core/json.ts';
import { groupKindOf } from '../../syntax/manifests.ts';
import type { KindDefinition } from '../crds.ts';
import { installedKinds, variantFor } from '../exact/feature-set.ts';
import { openSet, type StoredSet } from '../exact/stored-set.ts';
import type { GroupKind, KindVersion } from '../kind-schema.ts';
import { bestEntry, catalogEntryOf, catalogKeyOf } from './catalog.ts';
import { type DescribedKind, kindsOfJsonSchema } from './described-kinds.ts';
import { findSchemaFiles, readValues } from './schema-files.ts';

/** Where two paths have a kind, the later one wins. */
export interface UserSchemas {
  sets: readonly StoredSet[];
  /** Grows as catalog files are read. */
  faults: readonly string[];
  crdOf(kind: GroupKind, featureSets: readonly string[]): KindDefinition | undefined;
  descriptionOf(object: KindVersion): DescribedKind | undefined;
}

const keyOf = (object: GroupKind & { version: string }): string => `${groupKindOf(object)}/${object.version}`;

export function readUserSchemas(files: FileSystem, paths: readonly string[]): UserSchemas {
  const found = paths.map((path) => findSchemaFiles(files, path));
  const faults = found.flatMap((some) => some.faults);
  const crds = groupBy(
    installedKinds(
      found.flatMap((some) => some.crds),
      'user',
    ).reverse(),
    groupKindOf,
  );
  const described = groupBy(
    found.flatMap((some) => some.described),
    keyOf,
  );
  const catalog = groupBy(
    found.flatMap((some) => some.catalogFiles).flatMap((path) => catalogEntryOf(path) ?? []),
    ({ key }) => key,
  );

  function readCatalog(object: KindVersion): DescribedKind[] {
    const path = bestEntry(catalog.get(catalogKeyOf(object)) ?? [], object)?.path;
    if (!path) return [];
    try {
      const [schema] = readValues(files, path);
      if (!isObject(schema)) throw new UsageError(`${path} is not a JSON Schema.`);
      const { group, version, kind } = object;
      return kindsOfJsonSchema(files, path, schema, { group, version, kind }).filter(
        (one) => keyOf(one) === keyOf(object),
      );
    } catch (error) {
      faults.push(reasonOf(error));
      return [];
    }
  }

  return {
    sets: found.flatMap(({ setFolders }) => setFolders.map((folder) => openSet(files, folder))).reverse(),
    faults,
    crdOf: (kind, featureSets) => variantFor(crds.get(groupKindOf(kind)) ?? [], featureSets),
    descriptionOf(object) {
      const candidates = described.get(keyOf(object)) ?? readCatalog(object);
      described.set(keyOf(object), candidates);
      return candidates.findLast(({ lacksDefaults }) => !lacksDefaults) ?? candidates.at(-1);
    },
  };
}
