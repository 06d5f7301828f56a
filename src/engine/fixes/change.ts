// Turns a rule's fix into text edits. A fix is offered only if the edited text reads as exactly the intended value.
import { isDeepStrictEqual } from 'node:util';
import type { FileSystem } from '../../core/file-system.ts';
import type { Edit } from '../../core/fix.ts';
import { isObject, type Json, type Path, valueAt } from '../../core/json.ts';
import { lineAround } from '../../core/positions.ts';
import type { FileChange, TextEdit } from '../../core/result.ts';
import type { Span, Subject } from '../../core/source-file.ts';
import { documentAt, readDocuments, type YamlDocument } from '../../syntax/yaml/documents.ts';
import { nodeAt, pathOfRange } from '../../syntax/yaml/locate.ts';
import { resolvePlain } from '../../syntax/yaml/scalars.ts';
import type { YamlNode } from '../../syntax/yaml/syntax-tree.ts';
import { columnOf, type EditableDocument, setValue } from './set-value.ts';
import { splitFile } from './split-file.ts';
import { applyEdits, insertion } from './text-edits.ts';

type ValueEdit = Exclude<Edit, { op: 'split-file' }>;

/** The value that the place should end up with, and the ways to write it, best first. */
interface Plan {
  value: Json;
  candidates: (TextEdit[] | undefined)[];
}

function withValueAt(root: Json | undefined, [step, ...rest]: Path, value: Json): Json {
  if (step === undefined) return value;
  const inner = withValueAt(valueAt(root, step), rest, value);
  return Array.isArray(root) ? root.with(Number(step), inner) : { ...(isObject(root) ? root : {}), [step]: inner };
}

/** Makes a block map the one item of a list, by moving its lines to the right of a dash. */
function behindDash({ file, start, end }: Span): TextEdit[] {
  const edits = [insertion(start, '- ')];
  for (const { 0: lineBreak, index } of file.text.slice(start, end).matchAll(/(?:\r\n?|\n)(?=[^\r\n])/g))
    edits.push(insertion(start + index + lineBreak.length, '  '));
  return edits;
}

function planOf(edit: ValueEdit, document: EditableDocument, path: Path): Plan {
  const { file } = document;
  const { start, end } = nodeAt(document.root, path).node;
  const [old = null, written] = [valueAt(document.value, ...path), file.text.slice(start, end)];
  switch (edit.op) {
    case 'set':
      return { value: edit.value, candidates: [setValue(document, path, edit.value)] };
    case 'spell':
      return { value: resolvePlain(edit.text), candidates: [[{ start, end, text: edit.text }]] };
    case 'quote':
      return {
        value: written,
        candidates: [/^[*"']/.test(written) ? undefined : [insertion(start, '"'), insertion(end, '"')]],
      };
    case 'wrap-in-list':
      return {
        value: [old],
        candidates: [
          [insertion(start, '['), insertion(end, ']')],
          isObject(old) ? behindDash({ file, start, end }) : setValue(document, path, [old]),
        ],
      };
  }
}

/** A stretch of a document that can be read by itself. */
interface Part {
  span: Span;
  indent: string;
  path: Path;
}

function valuesOf({ span: { file, start, end }, indent }: Part, edits: readonly TextEdit[]): Json[] {
  const text = indent + applyEdits(file.text.slice(start, end), edits, start);
  return readDocuments({ ...file, text }).map(({ value }) => value);
}

/** The object of a `List` that holds `path`, where it reads the same alone. To read the whole for each fix is quadratic. */
function listItemAround(source: YamlDocument, root: YamlNode, path: Path): Part | undefined {
  if (path[0] !== 'items' || path.length < 3) return undefined;
  const { file } = source.span;
  const { node } = nodeAt(root, path.slice(0, 2));
  if (node.type !== 'map') return undefined;
  const end = node.flow ? node.end : Math.min(lineAround(file, node.end).end + 1, source.span.end);
  const indent = node.flow ? '' : ' '.repeat(columnOf(file, node.start));
  const part = { span: { file, start: node.start, end }, indent, path: path.slice(0, 2) };
  // An anchor's value may be used elsewhere.
  if (/(?:^|[\s[{,])&[^\s&]/.test(file.text.slice(Math.max(node.start - 80, 0), end))) return undefined;
  return isDeepStrictEqual(valuesOf(part, []), [valueAt(source.value, ...part.path)]) ? part : undefined;
}

function editValue(edit: ValueEdit, subject: Subject): TextEdit[] | undefined {
  let depth = edit.path.length;
  while (depth > 0 && (valueAt(subject.value, ...edit.path.slice(0, depth)) ?? null) === null) depth--;
  const existing = edit.path.slice(0, depth);

  // The subject may be rendered or embedded, so find the same value in the file by where it is written.
  const span = subject.locate(existing);
  const source = documentAt(span);
  const root = source?.tree();
  const found = root && pathOfRange(root, span);
  if (!source || !root || !found) return undefined;
  const isSameValue = isDeepStrictEqual(valueAt(source.value, ...found), valueAt(subject.value, ...existing));
  if (!isSameValue) return undefined;

  const path = [...found, ...edit.path.slice(depth)];
  const { value, candidates } = planOf(edit, { file: span.file, root, value: source.value }, path);
  const part = listItemAround(source, root, found) ?? { span: source.span, indent: '', path: [] };
  const intended = [withValueAt(valueAt(source.value, ...part.path), path.slice(part.path.length), value)];
  return candidates.find(
    (edits) => edits !== undefined && edits.length > 0 && isDeepStrictEqual(valuesOf(part, edits), intended),
  );
}

/** The change that a fix makes to the file at `place`, or undefined where it cannot be made safely. */
export function changeOf(edit: Edit, subject: Subject, place: Span, files: FileSystem): FileChange | undefined {
  if (place.file.malformedAt !== undefined) return undefined;
  if (edit.op === 'split-file') return splitFile(place.file, files);
  const edits = subject.locate(edit.path).file.path === place.file.path ? editValue(edit, subject) : undefined;
  return edits && { edits, newFiles: [] };
}
