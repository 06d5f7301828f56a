// Argo CD and Flux edit a kustomization before they build it, and Flux writes one where there is none.
import { join } from 'node:path';
import type { FileSystem } from '../../core/file-system.ts';
import {
  isObject,
  type Json,
  type JsonObject,
  listAt,
  objectAt,
  type Path,
  stringAt,
  valueAt,
} from '../../core/json.ts';
import type { Subject } from '../../core/source-file.ts';
import { type Kustomization, kustomizationOf } from './kustomization.ts';

export interface Edit {
  /** `add` appends to a list, `put` replaces its item of the same name, and `merge` adds the entries of a map. */
  how: 'set' | 'add' | 'put' | 'merge';
  field: string;
  value: Json;
  /** Where the controller's object has it. */
  from: Path;
}

/** The edits that copy one field of the controller's object, or each item of it. */
export function editsFrom(by: Subject, from: Path, how: Edit['how'], field = String(from.at(-1))): Edit[] {
  if (how === 'add' || how === 'put')
    return listAt(by.value, ...from).map((value, index) => ({ how, field, value, from: [...from, index] }));
  const value = valueAt(by.value, ...from);
  return value ? [{ how, field, value, from }] : [];
}

/** Gives the places that it has written, each with where that comes from. */
function apply(document: JsonObject, { how, field, value, from }: Edit): { to: Path; from: Path }[] {
  if (how === 'set') {
    document[field] = value;
    return [{ to: [field], from }];
  }
  if (how === 'merge') {
    const entries = objectAt(value) ?? {};
    document[field] = { ...objectAt(document, field), ...entries };
    return Object.keys(entries).map((key) => ({ to: [field, key], from: [...from, key] }));
  }
  const items = listAt(document, field);
  const same = how === 'put' ? items.findIndex((item) => stringAt(item, 'name') === stringAt(value, 'name')) : -1;
  const index = same < 0 ? items.length : same;
  document[field] = items.toSpliced(index, 1, value);
  return [{ to: [field, index], from }];
}

export function amend(files: FileSystem, written: Kustomization, by: Subject, edits: readonly Edit[]): Kustomization {
  if (edits.length === 0 || !isObject(written.document.value)) return written;
  const value = { ...written.document.value };
  const moves = edits.flatMap((edit) => apply(value, edit));
  const locate: Subject['locate'] = (path, part) => {
    const move = moves.findLast(({ to }) => to.every((step, index) => step === path[index]));
    return move ? by.locate([...move.from, ...path.slice(move.to.length)], part) : written.document.locate(path, part);
  };
  const edited = kustomizationOf(files, written.folder, written.file, { value, locate });
  return { ...edited, amended: written.amended ?? 'edited' };
}

/** A kustomization that is in no file. What concerns it is reported at `path` of the controller's object. */
export function generated(
  files: FileSystem,
  folder: string,
  resources: string[],
  by: Subject,
  path: Path,
): Kustomization {
  const file = {
    source: { path: join(folder, 'kustomization.yaml'), text: '', encoding: 'utf-8' as const },
    documents: [],
  };
  const document = { value: { resources }, locate: () => by.locate(path) };
  return { ...kustomizationOf(files, folder, file, document), amended: 'generated' };
}
