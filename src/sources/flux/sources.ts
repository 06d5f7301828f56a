// Finds the source and the path that a Kustomization or a HelmRelease reads.
import { listAt, type Path, stringAt } from '../../core/json.ts';
import { HELM_RELEASE, type MissingPath } from '../../model/gitops.ts';
import type { Manifest } from '../../syntax/manifests.ts';
import type { Surroundings } from '../gitops/controller.ts';
import { BOOTSTRAP_SOURCE, type Origin } from '../gitops/repository.ts';

export interface FluxSource {
  origin: Origin;
  path: string;
  /** Where the path is written. */
  field: Path;
  /** The GitRepository or the like, where it is among the files. */
  object?: Manifest;
}

export function sourceOf(by: Manifest, written: readonly Manifest[]): FluxSource | undefined {
  const [holder, key] = by.groupKind === HELM_RELEASE ? [['spec', 'chart', 'spec'], 'chart'] : [['spec'], 'path'];
  const [kind, name] = ['kind', 'name'].map((field) => stringAt(by.value, ...holder, 'sourceRef', field));
  if (!name || !kind || kind === 'HelmRepository') return undefined;
  const named = written.filter((one) => one.kind === kind && one.name === name);
  const namespace = stringAt(by.value, ...holder, 'sourceRef', 'namespace') ?? by.namespace;
  const object = named.find((one) => one.namespace === namespace) ?? named[0];
  const revision = ['commit', 'name', 'semver', 'tag', 'branch'].flatMap(
    (ref) => stringAt(object?.value, 'spec', 'ref', ref) ?? [],
  )[0];
  // An artifact may be packed from any folder, so only its paths can tell.
  const url =
    kind === 'GitRepository'
      ? (stringAt(object?.value, 'spec', 'url') ?? (name === BOOTSTRAP_SOURCE ? name : undefined))
      : undefined;
  const field = [...holder, key];
  return {
    origin: { url: url ?? `${kind} ${name}`, revision },
    path: stringAt(by.value, ...field) ?? '.',
    field,
    object,
  };
}

/** The folder that it reads, where that is one of this repository. */
export function folderOf(
  by: Manifest,
  { repository, written, builder }: Surroundings,
): { source?: FluxSource; folder?: string; missing: MissingPath[] } {
  const source = sourceOf(by, written);
  const folder = source && repository.is(source.origin) ? repository.resolve(source.path) : undefined;
  if (!source || !folder) return { missing: [] };
  if (builder.files.typeOf(folder) === 'directory') return { source, folder, missing: [] };
  // Other repositories may be mounted at the path.
  if (listAt(source.object?.value, 'spec', 'include').length > 0) return { missing: [] };
  return {
    missing: repository.lack(source.origin, folder, {
      at: by,
      path: source.field,
      written: source.path,
      noun: 'folder',
    }),
  };
}
