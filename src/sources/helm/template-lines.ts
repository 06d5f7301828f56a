// A template is not YAML, but its indentation still says which field each line writes.
import { sum } from '../../core/collections.ts';
import { isObject, type Json, type Path, valueAt } from '../../core/json.ts';
import { memoize } from '../../core/memoize.ts';
import { type SourceFile, type Span, textOf } from '../../core/source-file.ts';

export interface TemplateLine {
  /** The keys that lead to it, with `-` for an item of a list. */
  route: readonly string[];
  key: Span;
  value: Span;
  /** Where the lines below it end. */
  blockEnd: number;
}

const ACTION = /\{\{.{0,2000}?\}\}/gs;
const KEY = /^(?:"([^"]*)"|'([^']*)'|([^\s:#][^:#]*?)) *:(?: +|$)/;

/** The lines of each document in a template. */
export const documentsOfTemplate = memoize((file: SourceFile): TemplateLine[][] => {
  // Actions are masked at their own length, so that offsets hold and their colons and line breaks mean nothing.
  const masked = file.text.replace(ACTION, (action) => '\0'.repeat(action.length));
  const documents: TemplateLine[][] = [[]];
  let open: { indent: number; line: TemplateLine }[] = [];
  function add(indent: number, step: string, key: Span, value: Span): void {
    // A list may stand at the indentation of its key.
    const closes = ({ indent: outer, line }: (typeof open)[number]): boolean =>
      outer > indent || (outer === indent && (step !== '-' || line.route.at(-1) === '-'));
    for (const { line } of open.filter(closes)) line.blockEnd = key.start;
    open = open.filter((one) => !closes(one));
    const line = { route: [...(open.at(-1)?.line.route ?? []), step], key, value, blockEnd: file.text.length };
    open.push({ indent, line });
    documents.at(-1)?.push(line);
  }
  for (const { 0: text, index } of masked.matchAll(/[^\r\n]+/g)) {
    if (text.startsWith('---')) {
      for (const { line } of open) line.blockEnd = index;
      open = [];
      documents.push([]);
      continue;
    }
    const end = index + text.trimEnd().length;
    const span = (from: number, to = end): Span => ({ file, start: Math.min(index + from, to), end: to });
    let column = text.length - text.trimStart().length;
    for (let dash = /^- +/.exec(text.slice(column)); dash; dash = /^- +/.exec(text.slice(column))) {
      add(column, '-', span(column + dash[0].length), span(column + dash[0].length));
      column += dash[0].length;
    }
    const key = KEY.exec(text.slice(column, column + 400));
    if (key)
      add(
        column,
        key[1] ?? key[2] ?? key[3] ?? '',
        span(column, index + column + key[0].lastIndexOf(':')),
        span(column + key[0].length),
      );
  }
  return documents;
});

const routeOf = (path: Path): string[] => path.map((step) => (typeof step === 'number' ? '-' : step));

function mayYield({ value: span }: TemplateLine, value: Json | undefined): boolean {
  const text = textOf(span)
    .replace(/ #.*/, '')
    .replace(/^["']|["']$/g, '');
  return typeof value === 'object' || text.split(ACTION).every((literal) => String(value).includes(literal.trim()));
}

/** The line that best matches a place of a rendered object, else the nearest one above it. */
export function lineFor(
  lines: readonly TemplateLine[],
  rendered: Json,
  path: Path,
): { line: TemplateLine; exact: boolean } | undefined {
  let found: { line: TemplateLine; exact: boolean } | undefined;
  for (let depth = 1; depth <= path.length; depth++) {
    const place = path.slice(0, depth);
    const route = routeOf(place);
    const onRoute = lines.filter(
      (line) =>
        line.route.length === depth && line.route.every((step, index) => step === route[index] || step.includes('\0')),
    );
    const outer = found?.line;
    const inside = onRoute.filter(({ key }) => !outer || (key.start >= outer.key.start && key.start < outer.blockEnd));
    const line = bestOf(inside.length > 0 ? inside : onRoute, lines, rendered, place);
    if (!line) break;
    found = { line, exact: depth === path.length };
  }
  return found;
}

/** Conditions and loops make the lines more or fewer than the places, so what they spell out counts before order. */
function bestOf(
  candidates: readonly TemplateLine[],
  lines: readonly TemplateLine[],
  rendered: Json,
  place: Path,
): TemplateLine | undefined {
  if (candidates.length < 2) return candidates[0];
  const value = valueAt(rendered, ...place);
  const agreement = (line: TemplateLine, written: Json | undefined): number => {
    if (written === undefined || !mayYield(line, written)) return -1;
    return typeof written === 'object' || textOf(line.value).startsWith('{{') ? 0 : 1;
  };
  const score = (candidate: TemplateLine, index: number): number => {
    const children = lines.filter(
      ({ route, key }) =>
        route.length === place.length + 1 && key.start >= candidate.key.start && key.start < candidate.blockEnd,
    );
    const spelt = isObject(value)
      ? sum(children.map((child) => agreement(child, valueAt(value, child.route.at(-1) ?? ''))))
      : agreement(candidate, value);
    return spelt + (index === place.at(-1) ? 0.5 : 0) - (candidate.route.at(-1)?.includes('\0') ? 0.25 : 0);
  };
  const scores = candidates.map(score);
  return candidates[scores.indexOf(Math.max(...scores))];
}
