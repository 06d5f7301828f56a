// Turns the grammar's nodes into expressions.
import type { Node } from 'web-tree-sitter';
import { parseJson } from '../../core/json.ts';
import type { Span } from '../../core/source-file.ts';
import type { Expression, Form } from './tree.ts';

export type Placer = (start: number, end: number) => Span;

interface Context {
  place: Placer;
  depth: number;
}

const DEEPEST = 200;
const OPAQUE: Form = { form: 'opaque' };

export const childrenOf = (node: Node): Node[] => node.children.filter(({ type }) => type !== 'comment');

const innerExpressions = (node: Node | undefined): Node[] =>
  node ? childrenOf(node).filter(({ type }) => type === 'expression') : [];

function placed(form: Form, first: Node, last: Node, { place }: Context): Expression {
  const span = place(first.startIndex, last.endIndex);
  return { ...form, locate: () => span };
}

/** HCL's escapes are JSON's, but for the rare `\U`. */
function unescaped(text: string): string | undefined {
  const value = text.includes('\\') ? parseJson(`"${text}"`) : text;
  return typeof value === 'string' ? value.replace(/([$%])\1\{/g, '$1{') : undefined;
}

/** The grammar leaves spaces out of a template's literals, so they are cut from its text instead. */
function quoted(node: Node, context: Context): Form {
  const { text, startIndex } = node;
  const parts: (string | Expression | undefined)[] = [];
  let from = 1;
  for (const child of childrenOf(node)) {
    if (child.type === 'template_directive') return OPAQUE;
    if (child.type !== 'template_interpolation') continue;
    if (child.children.some(({ type }) => type === 'strip_marker')) return OPAQUE;
    const [inner] = innerExpressions(child);
    parts.push(unescaped(text.slice(from, child.startIndex - startIndex)), inner && term([inner], context));
    from = child.endIndex - startIndex;
  }
  parts.push(unescaped(text.slice(from, -1)));
  if (parts.includes(undefined)) return OPAQUE;
  return { form: 'template', parts: parts.filter((part) => part !== undefined).filter((part) => part !== '') };
}

function objectEntry(element: Node, context: Context): [Expression, Expression][] {
  const [key, value] = innerExpressions(element);
  if (!key || !value) return [];
  const isBareWord = /^[a-z_][\w-]*$/i.test(key.text);
  const name = isBareWord ? placed({ form: 'literal', value: key.text }, key, key, context) : term([key], context);
  return [[name, term([value], context)]];
}

function operation(node: Node, context: Context): Form {
  const children = childrenOf(node);
  const at = children.findIndex(({ isNamed, type }) => !isNamed && type !== '(' && type !== ')');
  const sides = [children.slice(0, at), children.slice(at + 1)].filter(isNotEmpty);
  return { form: 'operation', operator: children[at]?.type ?? '', operands: sides.map((side) => term(side, context)) };
}

const isNotEmpty = (nodes: Node[]): nodes is [Node, ...Node[]] => nodes.length > 0;

/** The grammar reads `a ? b : c ? d : e` as `(a ? b : c) ? d : e`, but in HCL it means `a ? b : (c ? d : e)`. */
function conditional(node: Node, context: Context): Form {
  let operands: Node[] = [];
  let chain: Node | undefined = node;
  for (let links = 0; chain; links++) {
    const [first, ...branches]: Node[] = innerExpressions(chain);
    if (!first || links > DEEPEST) return OPAQUE;
    chain = first.firstChild?.type === 'conditional' ? first.firstChild : undefined;
    operands = [...(chain ? [] : [first]), ...branches, ...operands];
  }
  const terms = operands.map((operand) => term([operand], context));
  let whenFalse = terms.pop();
  while (whenFalse) {
    const [condition, whenTrue] = terms.splice(-2);
    if (!condition || !whenTrue) return whenFalse;
    whenFalse = placed({ form: 'conditional', condition, whenTrue, whenFalse }, node, node, context);
  }
  return OPAQUE;
}

function formOf(node: Node, context: Context): Form {
  const children = childrenOf(node);
  const all = (nodes: readonly Node[]): Expression[] => nodes.map((one) => term([one], context));
  switch (node.type) {
    case 'expression':
    case 'literal_value':
    case 'collection_value':
    case 'template_expr':
    case 'operation':
      return isNotEmpty(children) ? term(children, context) : OPAQUE;
    case 'numeric_lit':
      return { form: 'literal', value: Number(node.text) };
    case 'bool_lit':
      return { form: 'literal', value: node.text === 'true' };
    case 'null_lit':
      return { form: 'literal', value: null };
    case 'string_lit':
    case 'quoted_template':
      return quoted(node, context);
    case 'heredoc_template': {
      const [open, close] = children.filter(({ type }) => type === 'heredoc_identifier');
      return open && close ? { form: 'heredoc', body: context.place(open.endIndex, close.startIndex) } : OPAQUE;
    }
    case 'tuple':
      return { form: 'tuple', items: all(innerExpressions(node)) };
    case 'object':
      return { form: 'object', entries: children.flatMap((element) => objectEntry(element, context)) };
    case 'variable_expr':
      return { form: 'name', name: node.text };
    case 'function_call': {
      const list = children.find(({ type }) => type === 'function_arguments');
      if (list?.children.some(({ type }) => type === 'ellipsis')) return OPAQUE;
      return { form: 'call', name: children[0]?.text ?? '', operands: all(innerExpressions(list)) };
    }
    case 'unary_operation':
    case 'binary_operation':
      return operation(node, context);
    case 'conditional':
      return conditional(node, context);
    default:
      return OPAQUE;
  }
}

function keyOf(step: Node, context: Context): Expression {
  const name = step.type === 'get_attr' ? step.lastChild : null;
  if (name) return placed({ form: 'literal', value: name.text }, step, step, context);
  const [inner] = step.type === 'index' ? innerExpressions(step.firstChild ?? undefined) : [];
  if (inner) return term([inner], context);
  return placed(
    /^\.\d+$/.test(step.text) ? { form: 'literal', value: Number(step.text.slice(1)) } : OPAQUE,
    step,
    step,
    context,
  );
}

/** A term is a run of sibling nodes: a value, perhaps in parentheses, and then the steps into it. */
function term(nodes: readonly [Node, ...Node[]], outer: Context): Expression {
  const context = { ...outer, depth: outer.depth + 1 };
  const [first] = nodes;
  const [head, ...steps] = nodes.filter(({ isNamed }) => isNamed);
  if (!head || context.depth + steps.length > DEEPEST) return placed(OPAQUE, first, first, context);
  return steps.reduce(
    (of, step) => placed({ form: 'index', of, key: keyOf(step, context) }, first, step, context),
    placed(formOf(head, context), head, head, context),
  );
}

export const expressionOf = (node: Node, place: Placer): Expression => term([node], { place, depth: 0 });
