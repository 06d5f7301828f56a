import { type Listener, listenToParser } from './events.ts';
import { YamlFault } from './fault.ts';

export const MAX_DOCUMENT_MEBIBYTES = 16;
export const MAX_DOCUMENT_SIZE = MAX_DOCUMENT_MEBIBYTES * 2 ** 20;
export const MAX_DOCUMENTS = 500_000;
/** Of `{ }` maps in a row that are not JSON. Only js-yaml can tell where one ends, and it scans all that follows. */
export const MOST_ADJOINING = 20;
export const MAX_NESTING = 200;
export const MAX_EXPANDED_NODES = 1_000_000;

export const tooLarge = (offset: number): YamlFault =>
  new YamlFault(
    offset,
    `The document is larger than ${MAX_DOCUMENT_MEBIBYTES} MiB, counting what its aliases repeat.`,
    'Split it.',
  );

export const tooManyNodes = (offset: number): YamlFault =>
  new YamlFault(
    offset,
    'The document has more than a million values, counting what its aliases repeat.',
    'Split it, or use fewer nested aliases.',
  );

export const tooManyDocuments = (offset: number): YamlFault =>
  new YamlFault(offset, 'The file has more than 500,000 documents.', 'Split it.');

export const tooManyAdjoining = (offset: number): YamlFault =>
  new YamlFault(
    offset,
    `More than ${MOST_ADJOINING} maps that are not JSON follow each other here.`,
    'Put --- between them.',
  );

export const tooDeep = (offset: number): YamlFault =>
  new YamlFault(offset, `The document is nested more than ${MAX_NESTING} levels deep.`, 'Flatten it.');

/** A listener that stops js-yaml once there are surely too many values, before they fill the heap. */
function nodeCounter(base: number): Listener {
  let [count, lastEnd] = [0, -1];
  let lastResult: unknown;
  return (event, { input, position, result, kind }) => {
    if (event === 'open') return;
    // A node that ends where the last one did may be the same one again, and one before a colon is a key.
    if (position > lastEnd && input[position] !== ':' && input[position] !== ' ') count++;
    // A bare dash gives no event.
    if (kind === 'sequence' && result !== lastResult) for (const item of result) if (item === null) count++;
    if (count > MAX_EXPANDED_NODES) throw tooManyNodes(base);
    lastEnd = position;
    lastResult = result;
  };
}

export function refuseLength(text: string, base: number): void {
  if (text.length > MAX_DOCUMENT_SIZE / 3 && Buffer.byteLength(text) > MAX_DOCUMENT_SIZE) throw tooLarge(base);
}

const BEFORE_VALUE = /[-:,?[{]/g;

/** Each value but the top one needs a sign of its own, so few long documents have to be counted. */
export function mayHaveManyValues(text: string): boolean {
  if (text.length < MAX_EXPANDED_NODES) return false;
  BEFORE_VALUE.lastIndex = 0;
  for (let signs = 0; signs < MAX_EXPANDED_NODES; signs++) if (!BEFORE_VALUE.test(text)) return false;
  return true;
}

/** Throws where a document has too many values, without building a tree of them. */
export function refuseManyValues(text: string, base: number): void {
  try {
    listenToParser(text, MAX_NESTING + 2, nodeCounter(base));
  } catch (error) {
    // Any other fault is for the tree to explain.
    if (error instanceof YamlFault) throw error;
  }
}
