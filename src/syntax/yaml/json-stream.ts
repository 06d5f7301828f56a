import { parseJson } from '../../core/json.ts';

/** Just after the brace that closes the first one, where strings are JSON's; 0 where none does. */
function objectEnd(text: string): number {
  let [depth, inString] = [0, false];
  for (let at = 0; at < text.length; at++) {
    const character = text[at];
    if (character === '"') inString = !inString;
    else if (inString) at += character === '\\' ? 1 : 0;
    else if (character === '{') depth++;
    else if (character === '}' && --depth === 0) return at + 1;
  }
  return 0;
}

const startsObject = (text: string): boolean => /^\s*\{/.test(text);

/** The length of the JSON object that `text` starts with, if another object follows it; else 0. */
export function leadingObjectLength(text: string): number {
  const end = startsObject(text) && /\}\s*\{/.test(text) ? objectEnd(text) : 0;
  return end > 0 && startsObject(text.slice(end)) && parseJson(text.slice(0, end)) !== undefined ? end : 0;
}
