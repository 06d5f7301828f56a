// What Argo CD does with `kustomize edit` before it builds: argoproj/argo-cd util/kustomize/kustomize.go.
import { join } from 'node:path';
import type { FileSystem } from '../../core/file-system.ts';
import { type Json, objectAt, type Path, valueAt } from '../../core/json.ts';
import type { Manifest } from '../../syntax/manifests.ts';
import { type Edit, editsFrom } from '../kustomize/amend.ts';

/** From `[name=]image[:tag][@digest]`. */
function imageOf(text: string): Json {
  const [, name, image = '', newTag, digest] =
    /^(?:([^=]+)=)?([^@]+?)(?::([^:/@]+))?(?:@(.+))?$/.exec(text.slice(0, 1000)) ?? [];
  return { name: name ?? image, ...(name && { newName: image }), ...(newTag && { newTag }), ...(digest && { digest }) };
}

function labelEdits(by: Manifest, at: Path): Edit[] {
  const from = [...at, 'commonLabels'];
  const pairs = objectAt(by.value, ...from);
  if (!pairs || valueAt(by.value, ...at, 'labelWithoutSelector') !== true) return editsFrom(by, from, 'merge');
  const includeTemplates = valueAt(by.value, ...at, 'labelIncludeTemplates') === true;
  return [{ how: 'add', field: 'labels', value: { pairs, ...(includeTemplates && { includeTemplates }) }, from }];
}

export function editsOf(by: Manifest, source: Path, files: FileSystem, folder: string): Edit[] {
  const at = [...source, 'kustomize'];
  const isWanted = ({ value }: Edit): boolean =>
    !valueAt(by.value, ...at, 'ignoreMissingComponents') || files.typeOf(join(folder, String(value))) !== undefined;
  return [
    ...['namePrefix', 'nameSuffix', 'namespace'].flatMap((field) => editsFrom(by, [...at, field], 'set')),
    ...editsFrom(by, [...at, 'images'], 'put').map((edit) => ({ ...edit, value: imageOf(String(edit.value)) })),
    ...editsFrom(by, [...at, 'replicas'], 'put').map((edit) => {
      const count = valueAt(edit.value, 'count') ?? null;
      return {
        ...edit,
        value: { ...objectAt(edit.value), count: /^\d+$/.test(String(count)) ? Number(count) : count },
      };
    }),
    ...labelEdits(by, at),
    ...editsFrom(by, [...at, 'commonAnnotations'], 'merge'),
    ...editsFrom(by, [...at, 'patches'], 'add'),
    ...editsFrom(by, [...at, 'components'], 'add').filter(isWanted),
  ];
}
