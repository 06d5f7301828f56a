// Maps the objects in helm's output to the lines of their templates.
import { groupBy } from '../../core/collections.ts';
import { isObject, type Json, type Path, valueAt } from '../../core/json.ts';
import { once } from '../../core/memoize.ts';
import { decodeSource, firstLineOf, type Subject, textOf } from '../../core/source-file.ts';
import type { InputFile } from '../../syntax/input-file.ts';
import { type Manifest, manifestsOf } from '../../syntax/manifests.ts';
import { readDocuments } from '../../syntax/yaml/documents.ts';
import { placedIn } from '../render/output.ts';
import type { Values } from './installation.ts';
import { documentsOfTemplate, lineFor, type TemplateLine } from './template-lines.ts';
import { placeAmong } from './trace-values.ts';

export interface Tracing {
  /** The file of a template as helm names it. */
  templateOf(name: string): InputFile | undefined;
  /** What stands for a template that has no file, since it is in an archive. */
  chart: InputFile;
  /** Whether the values are only the chart's defaults, which its user is expected to add to. */
  withDefaults: boolean;
  /** What a controller gives the chart. */
  values?: readonly Values[];
}

/** Nothing, a word to be replaced, or a text with a gap where a value was left empty. */
const BLANK = /^$|^[:./@-]|[:./@-]$|<.*>|change.?me|replace|todo|your|required|%!/i;

function hasBlank(value: Json | undefined): boolean {
  if (Array.isArray(value)) return value.length === 0 || value.some(hasBlank);
  if (isObject(value)) return hasBlank(Object.values(value));
  return value === undefined || value === null || BLANK.test(String(value));
}

/** The document of a template for the nth object of a kind that it yields. */
function linesOf({ source }: InputFile, kind: string, nth: number): TemplateLine[] {
  const documents = documentsOfTemplate(source).filter((lines) => lines.length > 0);
  const ofKind = documents.filter((lines) =>
    lines.some(({ route, value }) => route.join() === 'kind' && textOf(value).replace(/["']/g, '') === kind),
  );
  const candidates = ofKind.length > 0 ? ofKind : documents;
  return candidates[Math.min(nth, candidates.length - 1)] ?? [];
}

function placed(
  output: Manifest,
  template: InputFile | undefined,
  nth: number,
  { chart, withDefaults, values = [] }: Tracing,
): Manifest {
  const file = template ?? chart;
  const lines = once(() => (template ? linesOf(template, output.kind, nth) : []));
  const locate: Subject['locate'] = (path, part) => {
    const found = lineFor(lines(), output.value, path);
    const given = found && placeAmong(values, found, output, path);
    if (given) return given.at.locate(given.path, given.exact ? part : 'key');
    if (!found) return lines()[0]?.key ?? firstLineOf(file.source).locate([]);
    const { key, value } = found.line;
    return found.exact && part !== 'key' && value.start < value.end ? value : key;
  };
  function isLeftOpen(path: Path): boolean {
    if (!withDefaults || !hasBlank(valueAt(output.value, ...path))) return false;
    const line = lineFor(lines(), output.value, path)?.line;
    return !line || file.source.text.slice(line.key.start, line.blockEnd).includes('{{');
  }
  return placedIn(output, file, locate, {
    type: 'rendered',
    writtenPath: (path) => path,
    isShared: () => false,
    howToFill: (path) =>
      isLeftOpen(path) ? 'If a values file supplies it, name that file in preflint.yaml.' : undefined,
  });
}

export function tracedObjects(stdout: Uint8Array, tracing: Tracing): Manifest[] {
  const source = decodeSource('', stdout);
  let name = '';
  const outputs = readDocuments(source).flatMap((document) => {
    name = /^# Source: (.+)$/m.exec(textOf(document.span))?.[1] ?? name;
    return manifestsOf({ source, documents: [document] }).map((output) => ({ output, name }));
  });
  return [...groupBy(outputs, ({ output, name: template }) => `${output.kind} ${template}`).values()].flatMap((alike) =>
    alike.map(({ output, name: template }, nth) => placed(output, tracing.templateOf(template), nth, tracing)),
  );
}
