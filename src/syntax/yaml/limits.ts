import { YamlFault } from './fault.ts';

export const MAX_DOCUMENT_MEBIBYTES = 16;
export const MAX_DOCUMENT_SIZE = MAX_DOCUMENT_MEBIBYTES * 2 ** 20;
/** For a document that only the yaml package reads, which needs a hundred times its size in memory. */
export const MAX_PARSED_MEBIBYTES = 3;
export const MAX_PARSED_TOKENS = 600_000;

export const MAX_DOCUMENTS = 300_000;
export const MAX_FILE_VALUES = 2_000_000;
/** Of `{ }` maps in a row that are not JSON. To find where one ends, all that follows is scanned. */
export const MAX_ADJOINING = 20;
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

const SIMPLIFY = 'Split it, or write it without anchors, tags, tabs and repeated keys.';

export const tooManyTokens = (offset: number): YamlFault =>
  new YamlFault(
    offset,
    'The document has more than 600,000 values and signs, and has a fault or a rare form.',
    SIMPLIFY,
  );

export const tooManyDocuments = (offset: number): YamlFault =>
  new YamlFault(offset, 'The file has more than 300,000 documents.', 'Split it.');

export const tooManyFileValues = (offset: number): YamlFault =>
  new YamlFault(
    offset,
    'The file has more than two million values, counting what its aliases repeat, and is not read from here on.',
    'Split it.',
  );

export const tooManyAdjoining = (offset: number): YamlFault =>
  new YamlFault(
    offset,
    `More than ${MAX_ADJOINING} maps that are not JSON follow each other here.`,
    'Put --- between them.',
  );

export const tooDeep = (offset: number): YamlFault =>
  new YamlFault(offset, `The document is nested more than ${MAX_NESTING} levels deep.`, 'Flatten it.');

export function refuseLength(text: string, base: number, mebibytes: number): void {
  if (text.length <= (mebibytes * 2 ** 20) / 3 || Buffer.byteLength(text) <= mebibytes * 2 ** 20) return;
  if (mebibytes === MAX_DOCUMENT_MEBIBYTES) throw tooLarge(base);
  throw new YamlFault(base, `The document is larger than ${mebibytes} MiB, and has a fault or a rare form.`, SIMPLIFY);
}
