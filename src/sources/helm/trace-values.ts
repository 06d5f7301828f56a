// Finds the given value that a place in helm's output comes from.
import { isObject, type Json, type Path, valueAt } from '../../core/json.ts';
import type { Subject } from '../../core/source-file.ts';
import type { Manifest } from '../../syntax/manifests.ts';
import type { Values } from './installation.ts';
import type { TemplateLine } from './template-lines.ts';

interface Given {
  at: Subject;
  path: Path;
  exact: boolean;
}

const isScalar = (value: Json | undefined): boolean => value !== undefined && typeof value !== 'object';

function scalarsIn(value: Json, path: Path = []): { path: Path; value: Json }[] {
  if (isScalar(value)) return [{ path, value }];
  const parts = Array.isArray(value) ? [...value.entries()] : Object.entries(isObject(value) ? value : {});
  return parts.flatMap(([step, part]) => scalarsIn(part, [...path, step]));
}

/** The values that some template text names. */
const namedIn = (text: string): Path[] =>
  [...text.matchAll(/\.Values((?:\.\w+)+)/g)].map(([, keys = '']) => keys.slice(1).split('.'));

/** The `with` on the lines before says what a dot stands for. */
const LOOK_BACK = 200;

function byName(at: Subject, named: Path, below: Path, rendered: Json | undefined): Given | undefined {
  const path = [...named, ...below];
  const written = valueAt(at.value, ...path) ?? undefined;
  // A field that is missing from a block of values is missing there.
  if (rendered === undefined)
    return below.length > 0 && isObject(valueAt(at.value, ...path.slice(0, -1)))
      ? { at, path: path.slice(0, -1), exact: false }
      : undefined;
  if (written === undefined) return undefined;
  const fits = isScalar(written)
    ? isScalar(rendered) && String(rendered).includes(String(written))
    : !isScalar(rendered);
  return fits ? { at, path, exact: true } : undefined;
}

/** A loop or a helper hides the name. The same scalar under the same key, or under one that the line has, will do. */
function byValue(at: Subject, text: string, path: Path, rendered: Json | undefined): Given | undefined {
  if (!isScalar(rendered)) return undefined;
  const alike = scalarsIn(at.value).filter(({ path: place, value }) => {
    const key = place.findLast((step) => typeof step === 'string');
    return String(value) === String(rendered) && (key === path.at(-1) || text.includes(`.${key}`));
  });
  return alike.length === 1 && alike[0] ? { at, path: alike[0].path, exact: true } : undefined;
}

export function placeAmong(
  values: readonly Values[],
  { line, exact }: { line: TemplateLine; exact: boolean },
  output: Manifest,
  path: Path,
): Given | undefined {
  // Only in a Secret's own template is it known which values to hide.
  if (values.length === 0 || output.kind === 'Secret') return undefined;
  const rendered = valueAt(output.value, ...path);
  const { file, start } = line.key;
  const isInline = exact && line.value.start < line.value.end;
  const text = file.text.slice(start, isInline ? line.value.end : line.blockEnd);
  if (!text.includes('{{') || (rendered === undefined && !text.includes('toYaml'))) return undefined;
  const opening = /\{\{-? *with [^}]*\}\}\s*$/.exec(file.text.slice(Math.max(start - LOOK_BACK, 0), start))?.[0] ?? '';
  const names = namedIn(text + opening);
  for (const { at } of values.toReversed()) {
    const given =
      names.flatMap((named) => byName(at, named, path.slice(line.route.length), rendered) ?? [])[0] ??
      byValue(at, text, path, rendered);
    if (given) return given;
  }
  return undefined;
}
