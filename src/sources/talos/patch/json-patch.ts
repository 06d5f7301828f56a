// JSON 6902 as evanphx/json-patch v5.9 applies it, which is more lenient than the RFC.
import { isDeepStrictEqual } from 'node:util';
import { listed, quote } from '../../../core/wording.ts';
import type { LoadFault } from '../config/fault.ts';
import {
  below,
  type ConfigNode,
  childOf,
  holdsUnknown,
  jsonOf,
  type Origin,
  textAt,
  withEntry,
  withoutEntry,
} from '../config/node.ts';

const OPERATIONS = ['add', 'remove', 'replace', 'move', 'copy', 'test'];

/** Each copy can double the config. */
const MAX_COPIES = 12;

/** An operation does not apply; `key` is the part of it to blame. */
class Refusal extends Error {
  readonly key: string;
  readonly help: string | undefined;

  constructor(key: string, message: string, help?: string) {
    super(message);
    this.key = key;
    this.help = help;
  }
}

/** One of an operation's two JSON pointers. */
interface Pointer {
  key: 'path' | 'from';
  text: string;
  steps: string[];
  origin: Origin;
}

function pointerOf(operation: ConfigNode, key: Pointer['key']): Pointer {
  const text = textAt(operation, key);
  // Whatever stands before the first slash is ignored.
  const steps = text
    .split('/')
    .slice(1)
    .map((step) => step.replaceAll('~1', '/').replaceAll('~0', '~'));
  const takesWhole = key === 'path' && ['replace', 'test'].includes(textAt(operation, 'op'));
  if (steps.length === 0 && !(takesWhole && jsonOf(childOf(operation, key)) === ''))
    throw new Refusal(
      key,
      `${key} is ${quote(text)}, but must be a JSON pointer.`,
      'Write it as in /machine/install/disk.',
    );
  return { key, text, steps, origin: childOf(operation, key)?.origin ?? operation.origin };
}

/** A negative index counts from the end. */
function indexIn(length: number, step: string, { key, text }: Pointer): number {
  const index = /^[-+]?\d+$/.test(step) ? Number(step) : Number.NaN;
  if (index < length && index >= -length) return index < 0 ? index + length : index;
  throw new Refusal(
    key,
    `The list in ${quote(text)} has no item ${quote(step)}.`,
    'Use an index that exists, or add to "-".',
  );
}

function stepInto(node: ConfigNode, step: string, pointer: Pointer): ConfigNode | undefined {
  if (node.type === 'list') return node.items[indexIn(node.items.length, step, pointer)];
  return node.type === 'unknown' ? node : childOf(node, step);
}

function containerIn(node: ConfigNode, step: string, pointer: Pointer): ConfigNode {
  const child = stepInto(node, step, pointer);
  if (child && child.type !== 'scalar') return child;
  const message = `${quote(pointer.text)} leads through ${quote(step)}, which is no map or list in the config.`;
  throw new Refusal(pointer.key, message, `Add ${quote(step)} as a whole, or use a strategic merge patch.`);
}

function read(root: ConfigNode, pointer: Pointer): ConfigNode | undefined {
  const last = pointer.steps.at(-1);
  const parent = pointer.steps.slice(0, -1).reduce((node, step) => containerIn(node, step, pointer), root);
  return last === undefined ? root : stepInto(parent, last, pointer);
}

type Change = { action: 'add' | 'replace'; value: ConfigNode } | { action: 'remove' };

function changeAt(node: ConfigNode, step: string, change: Change, pointer: Pointer): ConfigNode {
  if (node.type === 'map') {
    if (change.action !== 'remove') return withEntry(node, step, change.value);
    if (node.entries.has(step)) return withoutEntry(node, step, pointer.origin);
    throw new Refusal(pointer.key, `The config has no ${quote(pointer.text)} to remove.`);
  }
  if (node.type !== 'list') return node;
  const { items } = node;
  if (change.action === 'remove') return { ...node, items: items.toSpliced(indexIn(items.length, step, pointer), 1) };
  if (change.action === 'replace')
    return { ...node, items: items.with(indexIn(items.length, step, pointer), change.value) };
  const index = step === '-' ? items.length : indexIn(items.length + 1, step, pointer);
  return { ...node, items: items.toSpliced(index, 0, change.value) };
}

function write(node: ConfigNode, pointer: Pointer, change: Change, depth = 0): ConfigNode {
  const step = pointer.steps[depth];
  if (step === undefined) return change.action === 'remove' ? node : change.value;
  if (node.type === 'unknown' || depth === pointer.steps.length - 1) return changeAt(node, step, change, pointer);
  const value = write(containerIn(node, step, pointer), pointer, change, depth + 1);
  return changeAt(node, step, { action: 'replace', value }, pointer);
}

function applyOperation(root: ConfigNode, operation: ConfigNode): ConfigNode {
  const { origin } = operation;
  if (operation.type === 'unknown' || ['op', 'path', 'from'].some((key) => holdsUnknown(childOf(operation, key))))
    return { type: 'unknown', origin };
  const op = textAt(operation, 'op');
  if (!OPERATIONS.includes(op))
    throw new Refusal(
      'op',
      `${quote(op)} is not an operation of JSON patches.`,
      `Set op to ${listed(OPERATIONS, 'or')}.`,
    );
  const path = pointerOf(operation, 'path');
  const nothing: ConfigNode = { type: 'scalar', origin, text: '', value: null };
  const value = childOf(operation, 'value') ?? nothing;
  if (op === 'add' || op === 'replace') return write(root, path, { action: op, value });
  if (op === 'remove') return write(root, path, { action: op });
  if (op === 'test') {
    const found = read(root, path);
    if (holdsUnknown(found) || holdsUnknown(value) || isDeepStrictEqual(jsonOf(found), jsonOf(value))) return root;
    throw new Refusal('value', `The config has another value at ${quote(path.text)}, so the test fails.`);
  }
  const from = pointerOf(operation, 'from');
  const moved = { ...(read(root, from) ?? nothing), origin: path.origin };
  return write(op === 'move' ? write(root, from, { action: 'remove' }) : root, path, { action: 'add', value: moved });
}

/** The result is unknown once an operation has failed. */
export function applyJsonPatch(
  document: ConfigNode,
  operations: readonly ConfigNode[],
  faults: LoadFault[],
): ConfigNode {
  const unknown: ConfigNode = { type: 'unknown', origin: document.origin };
  const copies = operations.filter((operation) => textAt(operation, 'op') === 'copy').length;
  return operations.reduce(
    (root, operation) => {
      try {
        return applyOperation(root, operation);
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        faults.push({
          code: 'patch-fails',
          origin: below(operation.origin, error.key),
          message: error.message,
          help: error.help,
        });
        return unknown;
      }
    },
    copies > MAX_COPIES ? unknown : document,
  );
}
