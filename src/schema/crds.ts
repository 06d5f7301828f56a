import { isDeepStrictEqual } from 'node:util';
import type { FileSystem } from '../input/file-system.ts';
import { readInputFile } from '../input/input-file.ts';
import { type Json, listAt, objectAt, stringAt, valueAt } from '../input/json.ts';
import { type Manifest, manifestsOf } from '../input/manifests.ts';
import { decodeSource } from '../input/source-file.ts';
import type { CustomSchema, SchemaTier } from './schema-set.ts';

/** Schemas by `group/version/kind`. Undefined marks a kind whose definitions disagree. */
export type CrdIndex = Map<string, CustomSchema | undefined>;

export const isCrd = ({ group, kind }: Manifest): boolean =>
  kind === 'CustomResourceDefinition' && group === 'apiextensions.k8s.io';

/** The schema of each served version. A v1beta1 CRD may keep one for all versions, and prunes only on request. */
export function schemasOfCrd(crd: Json, tier: SchemaTier): [key: string, schema: CustomSchema][] {
  const spec = objectAt(crd, 'spec') ?? {};
  const versions = listAt(spec, 'versions').length > 0 ? listAt(spec, 'versions') : [{ name: spec.version ?? null }];
  if (stringAt(crd, 'apiVersion')?.endsWith('/v1beta1') && spec.preserveUnknownFields !== false) return [];
  return versions.flatMap((version): [string, CustomSchema][] => {
    const openApi = objectAt(version, 'schema', 'openAPIV3Schema') ?? objectAt(spec, 'validation', 'openAPIV3Schema');
    if (!openApi || valueAt(version, 'served') === false) return [];
    const statusSubresource = [version, spec].some((holder) => objectAt(holder, 'subresources', 'status'));
    const key = `${stringAt(spec, 'group')}/${stringAt(version, 'name')}/${stringAt(spec, 'names', 'kind')}`;
    return [[key, { type: 'custom', tier, namespaced: spec.scope !== 'Cluster', statusSubresource, openApi }]];
  });
}

export function indexCrds(manifests: Iterable<Manifest>): CrdIndex {
  const index: CrdIndex = new Map();
  for (const manifest of manifests) {
    for (const [key, schema] of isCrd(manifest) ? schemasOfCrd(manifest.value, 'user') : []) {
      index.set(key, !index.has(key) || isDeepStrictEqual(index.get(key), schema) ? schema : undefined);
    }
  }
  return index;
}

function mentionsCrd(files: FileSystem, path: string): boolean {
  try {
    return decodeSource(path, files.read(path)).text.includes('CustomResourceDefinition');
  } catch {
    // The cluster that owns the file reports it.
    return false;
  }
}

/** The objects of those files that may hold a CRD; the others are not parsed. */
export function* crdCandidates(files: FileSystem, paths: Iterable<string>): Iterable<Manifest> {
  for (const path of paths) if (mentionsCrd(files, path)) yield* manifestsOf(readInputFile(files, path));
}
