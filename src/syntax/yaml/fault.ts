/** Why a document cannot be read. Messages never repeat the document's text, which may be a secret. */
export class YamlFault extends Error {
  readonly offset: number;
  readonly help: string;

  constructor(offset: number, message: string, help: string) {
    super(message);
    this.offset = offset;
    this.help = help;
  }
}

export const QUOTE_IT = 'Put the value in quotes if it is meant as text.';

/** Each matches the yaml package's code for a fault, followed by its words. */
const EXPLANATIONS: readonly (readonly [reason: RegExp, message: string, help: string])[] = [
  [/^TAB_AS_INDENT/, 'A tab is used for indentation.', 'Indent with spaces.'],
  [/Missing closing/, 'A quote is never closed.', 'Add the closing quote.'],
  [/end with a/, 'A bracket or brace is never closed.', 'Add the closing ] or }.'],
  [/^BAD_DQ_ESCAPE/, 'This backslash escape does not exist.', 'Double the backslash, or use single quotes.'],
  [/^BAD_ALIAS|anchor|alias/i, 'An anchor or alias is malformed.', QUOTE_IT],
  [/\btags?\b/i, 'A tag (a word that starts with !) is malformed.', QUOTE_IT],
  [
    / flow /i,
    'A comma, or a space after a colon, is missing or misplaced inside [ ] or { }.',
    `Separate the entries with single commas. ${QUOTE_IT}`,
  ],
  [
    /^MULTILINE_IMPLICIT_KEY|Implicit map keys/,
    'A "key: value" pair is expected here.',
    'Check this line and the one above for a missing colon, or a missing space after one.',
  ],
  [
    /^(?:BAD_INDENT|BAD_SCALAR_START|BLOCK_AS_IMPLICIT_KEY|MISSING_CHAR)/,
    'This does not fit the lines above it.',
    'Line it up with its siblings. Quote a value that holds ": " or starts with @, `, % or *.',
  ],
  [
    /^(?:UNEXPECTED_TOKEN|MULTIPLE_DOCS)/,
    'This text belongs to nothing above it.',
    'Check its indentation, or start a new document with ---.',
  ],
];

/** What comes along when text is pasted from a web page, and makes the parser stumble a little further on. */
const PASTED: readonly (readonly [sign: RegExp, message: string, help: string])[] = [
  [/^ *```/m, 'This is a Markdown code fence.', 'Remove it, and its twin at the other end.'],
  [
    /(?<=^ {0,200}|[:-])\u00a0/m,
    'A no-break space stands here, which YAML does not take for a space.',
    'Type an ordinary space.',
  ],
  [
    /[\x85\u2028\u2029]/,
    'An invisible character stands here, which Kubernetes takes for the end of the line.',
    'Remove it.',
  ],
];

/** Such a leftover on the line that has the fault, or the one above. `text` starts at offset `base`. */
export function pastedFault(text: string, base: number, offset: number): YamlFault | undefined {
  const lineEnd = text.indexOf('\n', offset - base);
  const read = lineEnd < 0 ? text : text.slice(0, lineEnd);
  // Further up, it may be part of a string.
  const from = Math.max(read.lastIndexOf('\n', read.lastIndexOf('\n') - 1), 0);
  for (const [sign, message, help] of PASTED) {
    const index = read.slice(from).search(sign);
    if (index >= 0) return new YamlFault(base + from + index, message, help);
  }
  return undefined;
}

/** The package's own words are terse and may quote the input, so they are replaced. */
export function explainFault(offset: number, code: string, words: string): YamlFault {
  const [, message, help] = EXPLANATIONS.find(([pattern]) => pattern.test(`${code} ${words}`)) ?? [];
  return new YamlFault(offset, message ?? 'This is not valid YAML.', help ?? 'Correct the syntax.');
}
