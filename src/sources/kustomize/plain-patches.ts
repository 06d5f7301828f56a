// The JSON patches whose result is certain: each adds, replaces or removes at a place that exists, outside the metadata.
import { isObject, type Json, type JsonObject, listAt, objectAt, own, stringAt } from '../../core/json.ts';
import { type Manifest, withValue } from '../../syntax/manifests.ts';
import type { YamlDocument } from '../../syntax/yaml/documents.ts';
import { readEmbedded } from '../../syntax/yaml/embedded.ts';
import type { Kustomization } from './kustomization.ts';
import type { Sources } from './sources.ts';
import { hasUsualReferences, isUsualName, unchangedOperationsOf, withEntry } from './unchanged.ts';

interface Operation {
  op: string;
  steps: readonly string[];
  value: Json | undefined;
}

const USUAL_POINTER = /^(?!\/(?:apiVersion|kind|metadata|items)\b)(?:\/[\w.-]+){1,50}$/;

const keysOf = (map: Json | undefined): string =>
  Object.keys(objectAt(map) ?? {})
    .sort()
    .join();

function operationOf(written: Json): Operation | undefined {
  const { op, path, value } = objectAt(written) ?? {};
  const isWhole =
    op === 'remove'
      ? keysOf(written) === 'op,path'
      : (op === 'add' || op === 'replace') && keysOf(written) === 'op,path,value';
  return isWhole && value !== null && typeof path === 'string' && USUAL_POINTER.test(path)
    ? { op: String(op), steps: path.split('/').slice(1), value }
    : undefined;
}

function listAfter(list: readonly Json[], operation: Operation, depth: number): Json[] | undefined {
  const { op, steps, value } = operation;
  const [step = '', isLast] = [steps[depth], depth === steps.length - 1];
  const index = step === '-' ? list.length : /^(?:0|[1-9]\d*)$/.test(step) ? Number(step) : Infinity;
  if (isLast && op === 'add') return index <= list.length ? list.toSpliced(index, 0, value ?? null) : undefined;
  if (index >= list.length) return undefined;
  if (isLast && op === 'remove') return list.toSpliced(index, 1);
  const item = isLast ? value : valueAfter(list[index], operation, depth + 1);
  return item === undefined ? undefined : list.with(index, item);
}

function mapAfter(map: JsonObject, operation: Operation, depth: number): JsonObject | undefined {
  const { op, steps, value } = operation;
  const [step = '', isLast] = [steps[depth], depth === steps.length - 1];
  const before = own(map, step) ?? undefined;
  if (before === undefined && !(isLast && op === 'add' && /^[a-z]{1,100}$/i.test(step) && isUsualName(step)))
    return undefined;
  if (isLast && op === 'remove') return Object.fromEntries(Object.entries(map).filter(([key]) => key !== step));
  const entry = isLast ? value : valueAfter(before, operation, depth + 1);
  return entry === undefined ? undefined : withEntry(map, step, entry);
}

/** Undefined where the operation does not apply. */
function valueAfter(value: Json | undefined, operation: Operation, depth: number): Json | undefined {
  if (Array.isArray(value)) return listAfter(value, operation, depth);
  return isObject(value) ? mapAfter(value, operation, depth) : undefined;
}

function patched(object: Manifest, operations: readonly Operation[]): Manifest | undefined {
  const value = operations.reduce<Json | undefined>((before, one) => valueAfter(before, one, 0), object.value);
  return isObject(value) && hasUsualReferences(value) ? withValue(object, value) : undefined;
}

const TARGET_KEYS = ['group', 'version', 'kind', 'name'] as const;

/** Each part of a target is a regular expression. In these, only a dot is special. */
function matcherOf(target: JsonObject): ((object: Manifest) => boolean) | undefined {
  const parts = TARGET_KEYS.flatMap((key) => {
    const text = stringAt(target, key) ?? '';
    return /^[\w.-]+$/.test(text) ? [{ key, pattern: new RegExp(`^${text}$`) }] : [];
  });
  // A target also takes an object by the name that it had, and `namespace` renames a Namespace.
  const mayGoByOldName = 'name' in target && !/^(?!Namespace$)\w+$/.test(stringAt(target, 'kind') ?? '');
  if (parts.length === 0 || parts.length < Object.keys(target).length || mayGoByOldName) return undefined;
  return (object) => parts.every(({ key, pattern }) => pattern.test(object[key] ?? ''));
}

function documentsOf(
  { document, references }: Kustomization,
  index: number,
  { files }: Sources,
): readonly YamlDocument[] {
  const file = references.find(({ role, path }) => role === 'patch' && path[1] === index)?.target;
  const keys = keysOf(listAt(document.value, 'patches')[index]);
  if (keys === 'path,target') return files.get(file ?? '')?.documents ?? [];
  return keys === 'patch,target' ? readEmbedded(document, ['patches', index, 'patch']) : [];
}

/** The objects after the `patches` of one kustomization. Undefined where in any doubt. */
export function afterPatchesOf(owner: Kustomization, objects: Manifest[], sources: Sources): Manifest[] | undefined {
  let result = objects;
  for (const [index, entry] of listAt(owner.document.value, 'patches').entries()) {
    const [document, other] = documentsOf(owner, index, sources);
    const written = listAt(document && !other ? unchangedOperationsOf(document) : undefined);
    const operations = written.flatMap((one) => operationOf(one) ?? []);
    const isTarget = matcherOf(objectAt(entry, 'target') ?? {});
    if (!isTarget || written.length === 0 || operations.length < written.length) return undefined;
    result = result.flatMap((object) => (isTarget(object) ? (patched(object, operations) ?? []) : object));
    if (result.length < objects.length) return undefined;
  }
  return result;
}
