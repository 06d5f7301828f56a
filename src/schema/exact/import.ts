import { join, resolve } from 'node:path';
import { groupBy } from '../../core/collections.ts';
import { UsageError } from '../../core/errors.ts';
import { diskFileSystem } from '../../core/file-system.ts';
import { stringAt } from '../../core/json.ts';
import { readRelease } from '../../core/releases.ts';
import { groupKindOf } from '../../syntax/manifests.ts';
import type { KindDefinition } from '../crds.ts';
import { embeddedKindFiles } from '../embedded-openshift.ts';
import type { DescribedKind } from '../user/described-kinds.ts';
import { findSchemaFiles, readValues } from '../user/schema-files.ts';
import { type CacheOptions, setsFolder } from './cache.ts';
import type { SetContent } from './format.ts';
import { buildSet } from './set-builder.ts';
import { openSet } from './stored-set.ts';
import { ownTarget, type TargetOptions, targetNamedBy } from './targets.ts';
import { type SetSummary, writeSet } from './write-set.ts';

/** Where `oc adm release extract` writes the version of the release. */
const VERSION_RECORDS = [
  { file: 'release-metadata', path: ['version'] },
  { file: 'image-references', path: ['metadata', 'name'] },
] as const;

function recordedTarget(folders: readonly string[]): string | undefined {
  for (const folder of folders) {
    for (const { file, path } of VERSION_RECORDS) {
      if (diskFileSystem.typeOf(join(folder, file)) !== 'file') continue;
      const [record] = readValues(diskFileSystem, join(folder, file));
      const release = readRelease(stringAt(record, ...path) ?? '');
      if (release) return ownTarget(release);
    }
  }
  return undefined;
}

/** OpenAPI gives only the field types of a Go type, so an embedded schema of the same kind says more. */
function isKept({ group, kind, schema }: DescribedKind): boolean {
  if (kind.endsWith('List') || !group.includes('.')) return false;
  const isEmbedded = group.endsWith('.k8s.io') || embeddedKindFiles().has(`${kind}.${group}.yaml`);
  return !(isEmbedded && schema().aggregated);
}

function definitionsOf(described: readonly DescribedKind[]): KindDefinition[] {
  const bestLast = described.filter(isKept).sort((a, b) => Number(b.lacksDefaults) - Number(a.lacksDefaults));
  return [...groupBy(bestLast, groupKindOf).values()].flatMap((all) =>
    all.slice(0, 1).map(({ group, kind }) => ({
      group,
      kind,
      versions: new Map(all.map(({ version, schema, namespaced = false }) => [version, { ...schema(), namespaced }])),
    })),
  );
}

/** Stores what the paths hold: CRDs and OpenAPI as one set, which replaces an earlier import, and saved sets as they are. */
export function importSchemas(paths: readonly string[], options: TargetOptions & CacheOptions): SetSummary[] {
  const named = targetNamedBy(options);
  const found = paths.map((path) => findSchemaFiles(diskFileSystem, resolve(path)));
  const [fault] = found.flatMap(({ faults }) => faults);
  if (fault) throw new UsageError(`${fault} Nothing was stored.`);

  const sets: SetContent[] = found
    .flatMap(({ setFolders }) => setFolders.map((folder) => openSet(diskFileSystem, folder)))
    .filter(({ index }) => !named || index.target === named)
    .map((set) => set.content());
  const material = {
    crds: found.flatMap(({ crds }) => crds),
    described: definitionsOf(found.flatMap(({ described }) => described)),
  };
  if (material.crds.length + material.described.length > 0) {
    const target = named ?? recordedTarget(paths);
    if (!target)
      throw new UsageError('These files do not say which release they are from. Give it, as in --release 4.20.');
    sets.push(buildSet({ target, origin: 'imported' }, material));
  }
  if (sets.length === 0)
    throw new UsageError(
      'There is nothing to import for that release. A JSON Schema catalog goes straight to --schemas.',
    );
  return sets.map((content) => writeSet(content, setsFolder(options)));
}
