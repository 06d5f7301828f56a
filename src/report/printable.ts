const UNPRINTABLE = /[^ -~\xa0-\uffff]|[\u200e\u200f\u2028-\u202e\u2066-\u2069]/g;

/** Spells out line breaks, terminal escapes and direction overrides, so that users' text stays text. */
export function printable(text: string): string {
  return text.replace(UNPRINTABLE, (character) =>
    character === '\t' ? ' ' : `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

/** A CI runner obeys a line that starts with `::` or holds `##[`, wherever its text came from. */
export function withoutCommands(output: string): string {
  return output.replace(/^([^\S\n]*):(?=:)/gm, '$1\\u003a').replaceAll('##[', '##\\u005b');
}
