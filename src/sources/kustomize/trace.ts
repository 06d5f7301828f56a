// Maps a place in kustomize's output to the line that the user would edit.
import { isDeepStrictEqual } from 'node:util';
import { type Json, type JsonObject, type Path, stringAt, valueAt } from '../../core/json.ts';
import type { ObjectIdentity, Span, Subject } from '../../core/source-file.ts';
import { fieldsAt } from './fields.ts';
import { follow, type Lineage, MERGE_KEYS } from './follow.ts';
import type { Kustomization } from './kustomization.ts';
import { mayTarget, type Patch } from './patches.ts';

/** Where an object comes from: its own document, or the entry of a generator. */
export interface Origin {
  at: Subject;
  generator?: Path;
  written: ObjectIdentity;
  acting: readonly Kustomization[];
  patches: readonly Patch[];
}

export interface Place {
  at: Subject;
  path: Path;
  /** Whether the rendered value itself stands there, and not only something above it. */
  exact: boolean;
  /** Whether it is a field of a kustomization, which writes its value into many places. */
  shared?: boolean;
}

type Lead = Lineage & { at: Subject };

function leadIn({ at, operation }: Patch, rendered: JsonObject, path: Path): Lead | undefined {
  if (!operation) return { at, ...follow(rendered, at.value, path) };
  const { index, place } = operation;
  const written = valueAt(at.value, index, 'value');
  const fits = (step: string | number, depth: number): boolean =>
    step === path[depth] || (typeof step === 'number' && typeof path[depth] === 'number');
  if (!place.every(fits)) return undefined;
  const there = valueAt(rendered, ...path.slice(0, place.length));
  if (written === undefined)
    return there === undefined ? { at, path: [index, 'path'], missing: 0, same: true } : undefined;
  if (typeof place.at(-1) === 'number' && !isDeepStrictEqual(there, written)) return undefined;
  const trail = follow(there, written, path.slice(place.length));
  return { at, ...trail, path: [index, 'value', ...trail.path] };
}

/** A patch repeats these only to say what it is aimed at. */
function isAddress(path: Path): boolean {
  if (typeof path.at(-2) === 'number') return MERGE_KEYS.includes(String(path.at(-1)));
  return /^(?:apiVersion|kind|metadata\.name|metadata\.namespace)$/.test(path.join('.'));
}

/** Where a kustomization's own fields may have put a value. */
function settingsFor(
  path: Path,
  value: Json | undefined,
): { pattern: string; fits(written: Json, key: string): boolean }[] {
  const equal = (written: Json): boolean => written === value;
  const inside = (written: Json): boolean => typeof value === 'string' && value.includes(String(written));
  const entry = (written: Json, key: string): boolean => key === path.at(-1) && equal(written);
  const [last, parent] = [path.at(-1), path.at(-2)];
  if (last === 'namespace') return [{ pattern: 'namespace', fits: equal }];
  if (last === 'replicas') return [{ pattern: 'replicas.*.count', fits: equal }];
  if (last === 'image')
    return ['newTag', 'digest', 'newName'].map((key) => ({ pattern: `images.*.${key}`, fits: inside }));
  if (path.join('.') === 'metadata.name')
    return ['namePrefix', 'nameSuffix'].map((pattern) => ({ pattern, fits: inside }));
  if (parent === 'annotations') return [{ pattern: 'commonAnnotations.+', fits: entry }];
  return ['commonLabels.+', 'labels.*.pairs.+'].map((pattern) => ({ pattern, fits: entry }));
}

function placeInSettings({ acting }: Origin, path: Path, value: Json | undefined): Place | undefined {
  for (const { document } of acting.toReversed()) {
    for (const { pattern, fits } of settingsFor(path, value)) {
      const field = fieldsAt(document.value, pattern).find((one) => fits(one.value, String(one.path.at(-1))));
      if (field) return { at: document, path: field.path, exact: true, shared: true };
    }
  }
  return undefined;
}

function placeInGenerator(at: Subject, generator: Path, path: Path): Place {
  const entry = valueAt(at.value, ...generator) ?? null;
  const [top, key] = path;
  const inputs =
    top === 'data' || top === 'binaryData' ? ['literals.*', 'files.*'].flatMap((list) => fieldsAt(entry, list)) : [];
  const input = inputs.find(({ value }) => `/${value}=`.includes(`/${key}=`));
  const option = top === 'metadata' ? [[...path.slice(1)], ['options', ...path.slice(1)]] : [path];
  const inner = input?.path ?? option.find((one) => one.length > 0 && valueAt(entry, ...one) !== undefined);
  return { at, path: [...generator, ...(inner ?? (stringAt(entry, 'name') ? ['name'] : []))], exact: false };
}

export function placeOf(origin: Origin, rendered: JsonObject, path: Path): Place {
  const own: Lead = origin.generator
    ? { at: origin.at, path: [], missing: Math.max(path.length - 1, 0), same: false }
    : { at: origin.at, ...follow(rendered, origin.at.value, path) };
  const value = valueAt(rendered, ...path);
  const patches = origin.patches
    .toReversed()
    .filter((patch) => mayTarget(patch, origin.written))
    .flatMap((patch) => leadIn(patch, rendered, path) ?? []);
  const setter = (isAddress(path) ? [own, ...patches] : [...patches, own]).find(({ same }) => same);
  if (setter) return { ...setter, exact: true };
  const setting = placeInSettings(origin, path, value);
  if (setting) return setting;
  const nearest = patches.reduce((best, lead) => (lead.missing < best.missing ? lead : best), own);
  if (nearest === own && origin.generator) return placeInGenerator(origin.at, origin.generator, path);
  return { ...nearest, exact: nearest.missing === 0 };
}

export function spanOf({ at, path, exact }: Place, part?: 'value' | 'key'): Span {
  return at.locate(path, exact || typeof valueAt(at.value, ...path) !== 'object' ? part : 'key');
}
