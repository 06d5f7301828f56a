// Terraform's JSON spelling, in which only the schema tells a block from a map.
import type { Parser } from 'web-tree-sitter';
import { isObject, type Json, type JsonObject, own, type Path, parseJson } from '../../core/json.ts';
import { once } from '../../core/memoize.ts';
import type { SourceFile, Span, Subject } from '../../core/source-file.ts';
import { readExactly } from '../yaml/documents.ts';
import { parseExpression } from './hcl.ts';
import type { Block, Body, Expression, Form, Parsed, SyntaxFault } from './tree.ts';

/** The blocks that are read, with the number of labels of each. */
const TOP_BLOCKS = { resource: 2, data: 2, module: 1, variable: 1, provider: 1, locals: 0, terraform: 0 };
const RESOURCE_BLOCKS = { kms_config: 0, zones: 0, taints: 0, dynamic: 1 };
const BLOCKS_IN: Readonly<Record<string, Readonly<Record<string, number>>>> = {
  resource: RESOURCE_BLOCKS,
  dynamic: { content: 0 },
  terraform: { required_providers: 0 },
};

/** Strings in these are never templates. */
const LITERAL_BODIES: readonly string[] = ['variable', 'tfvars'];

const DEEPEST = 64;

/** A JSON text as a subject. Its positions are found only when a finding needs them. */
export function readJson(span: Span): Subject | undefined {
  const value = parseJson(span.file.text.slice(span.start, span.end));
  const document = once(() => readExactly(span));
  return value === undefined ? undefined : { value, locate: (path, part) => document().locate(path, part) };
}

export const wholeFile = (file: SourceFile): Span => ({ file, start: 0, end: file.text.length });

export function jsonFault(file: SourceFile): SyntaxFault {
  let start = 0;
  try {
    JSON.parse(file.text);
  } catch (error) {
    // Only the position is taken from the error, whose text may quote a secret.
    const position = /at position (\d+)(?: \(line \d+ column \d+\))?$/.exec(String(error))?.[1];
    start = position ? Number(position) : (readExactly(wholeFile(file)).fault?.span.start ?? 0);
  }
  return {
    span: { file, start, end: Math.min(start + 1, file.text.length) },
    message: 'The file is not a valid JSON object.',
  };
}

class JsonReader {
  readonly #parser: Parser;
  readonly #document: Subject;

  constructor(parser: Parser, document: Subject) {
    this.#parser = parser;
    this.#document = document;
  }

  body(object: JsonObject, path: Path, nested: Readonly<Record<string, number>>, holder: string): Body {
    const attributes = new Map<string, Expression>();
    const blocks: Block[] = [];
    for (const [key, value] of Object.entries(object)) {
      const labels = own(nested, key);
      if (labels !== undefined) blocks.push(...this.#blocks(key, [], labels, value, [...path, key]));
      else if (holder === 'variable' && key === 'type')
        attributes.set(key, this.#parsed(String(value), [...path, key]));
      else if (key !== '//')
        attributes.set(key, this.#expression(value, [...path, key], !LITERAL_BODIES.includes(holder)));
    }
    return { attributes, blocks };
  }

  #blocks(type: string, labels: readonly string[], wanted: number, value: Json, path: Path): Block[] {
    if (path.length > DEEPEST) return [];
    if (Array.isArray(value))
      return value.flatMap((item, index) => this.#blocks(type, labels, wanted, item, [...path, index]));
    if (!isObject(value)) return [];
    if (labels.length < wanted) {
      return Object.entries(value).flatMap(([label, item]) =>
        this.#blocks(type, [...labels, label], wanted, item, [...path, label]),
      );
    }
    const named = typeof path.at(-1) === 'number' ? path.slice(0, -1) : path;
    const body = this.body(value, path, own(BLOCKS_IN, type) ?? {}, type);
    const locate = (): Span => this.#document.locate(named, 'key');
    return [{ ...body, type, labels, locate, text: () => this.#textAt(path) }];
  }

  #textAt(path: Path): string {
    const { file, start, end } = this.#document.locate(path);
    return file.text.slice(start, end);
  }

  #parsed(text: string, path: Path): Expression {
    const span = this.#document.locate(path);
    return parseExpression(this.#parser, text, span) ?? { form: 'opaque', locate: () => span };
  }

  #expression(value: Json, path: Path, hasTemplates: boolean): Expression {
    const placed = (form: Form): Expression => ({ ...form, locate: () => this.#document.locate(path) });
    const inner = (item: Json, step: string | number): Expression =>
      this.#expression(item, [...path, step], hasTemplates);
    if (path.length > DEEPEST) return placed({ form: 'opaque' });
    if (Array.isArray(value)) return placed({ form: 'tuple', items: value.map(inner) });
    if (isObject(value))
      return placed({
        form: 'object',
        entries: Object.entries(value).map(([key, item]) => [inner(key, key), inner(item, key)]),
      });
    const isTemplate = hasTemplates && typeof value === 'string' && /[$%]\{/.test(value);
    return isTemplate ? this.#parsed(`"${value}"`, path) : placed({ form: 'literal', value });
  }
}

/** A `.tf.json` file or a `.tfvars.json` one. */
export function parseJsonSyntax(parser: Parser, file: SourceFile, isConfiguration: boolean): Parsed {
  const document = readJson(wholeFile(file));
  if (!document || !isObject(document.value)) return { fault: jsonFault(file) };
  const reader = new JsonReader(parser, document);
  return {
    body: isConfiguration
      ? reader.body(document.value, [], TOP_BLOCKS, 'file')
      : reader.body(document.value, [], {}, 'tfvars'),
  };
}
