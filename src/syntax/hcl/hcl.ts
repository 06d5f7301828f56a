import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename } from 'node:path';
import { Language, type Node, Parser } from 'web-tree-sitter';
import { once } from '../../core/memoize.ts';
import { builtPath } from '../../core/package.ts';
import type { SourceFile, Span } from '../../core/source-file.ts';
import { childrenOf, expressionOf, type Placer } from './hcl-expression.ts';
import type { Block, Body, Expression, Parsed, SyntaxFault } from './tree.ts';

/** Real blocks nest a few levels deep. What lies deeper is left unread. */
const DEEPEST_BLOCK = 32;

const wasm = (file: string): string =>
  builtPath('libraries', basename(file)) ?? createRequire(import.meta.url).resolve(file);

/** Undefined where WebAssembly cannot reserve its memory, as under `ulimit -v`. */
export const hclParser = once(async (): Promise<Parser | undefined> => {
  try {
    await Parser.init({ locateFile: () => wasm('web-tree-sitter/web-tree-sitter.wasm'), printErr: () => {} });
    return new Parser().setLanguage(
      await Language.load(readFileSync(wasm('@tree-sitter-grammars/tree-sitter-hcl/tree-sitter-hcl.wasm'))),
    );
  } catch (error) {
    if (/could not allocate|out of memory/i.test(String(error))) return undefined;
    throw error;
  }
});

/** Trees live in WebAssembly's memory, which no garbage collector frees. */
function withTree<T>(parser: Parser, text: string, use: (root: Node) => T): T {
  const tree = parser.parse(text);
  if (!tree) throw new Error('The HCL parser has no language.');
  try {
    return use(tree.rootNode);
  } finally {
    tree.delete();
  }
}

function bodyOf(holder: Node, place: Placer, depth = 0): Body {
  const body = depth < DEEPEST_BLOCK ? childrenOf(holder).find(({ type }) => type === 'body') : undefined;
  const attributes = new Map<string, Expression>();
  const blocks: Block[] = [];
  for (const node of body ? childrenOf(body) : []) {
    const [name, ...rest] = childrenOf(node);
    const value = rest.at(-1);
    if (!name || !value) continue;
    if (node.type === 'attribute') {
      attributes.set(name.text, expressionOf(value, place));
      continue;
    }
    const labels = rest.filter(({ type }) => type === 'string_lit' || type === 'identifier');
    const header = place(name.startIndex, (labels.at(-1) ?? name).endIndex);
    const { file, start, end } = place(node.startIndex, node.endIndex);
    blocks.push({
      ...bodyOf(node, place, depth + 1),
      type: name.text,
      labels: labels.map(({ text }) => text.replace(/^"|"$/g, '')),
      locate: () => header,
      text: () => file.text.slice(start, end),
    });
  }
  return { attributes, blocks };
}

const MISSING: Readonly<Record<string, string>> = {
  '}': 'a closing brace',
  ']': 'a closing bracket',
  ')': 'a closing parenthesis',
  quoted_template_end: 'a closing quote',
};

/** The message quotes nothing, since text that did not parse may be a secret. */
function faultOf(root: Node, file: SourceFile): SyntaxFault {
  let node = root;
  for (let next: Node | undefined = root; next; next = next.children.find(({ hasError }) => hasError)) node = next;
  const missing = node.isMissing ? MISSING[node.type] : undefined;
  // A brace that is never closed is missed only at the end of the file, so point at what it opens.
  const opened = missing ? (node.parent?.type === 'block_end' ? node.parent.parent : node.parent) : undefined;
  const start = (opened ?? node).startIndex;
  return {
    span: { file, start, end: Math.max(start, node.endIndex) },
    message: missing ? `This lacks ${missing}.` : 'The file stops being valid HCL here.',
  };
}

export function parseHcl(parser: Parser, file: SourceFile): Parsed {
  return withTree(parser, file.text, (root) =>
    root.hasError ? { fault: faultOf(root, file) } : { body: bodyOf(root, (start, end) => ({ file, start, end })) },
  );
}

/** An expression that is held in a JSON string. All its parts are placed at that string. */
export function parseExpression(parser: Parser, text: string, span: Span): Expression | undefined {
  return withTree(parser, `value = (${text}\n)\n`, (root) =>
    root.hasError ? undefined : bodyOf(root, () => span).attributes.get('value'),
  );
}
