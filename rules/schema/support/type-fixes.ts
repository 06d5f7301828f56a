import { describeType, type Fix } from '../../../src/rule-api/index.ts';
import { resolvePlain, TYPE_WORDS, type TypeFault } from '../../../src/rule-api/views.ts';

export const needsQuotes = ({ value, expected }: TypeFault): boolean =>
  /(?<!base64) string$/.test(expected) && (typeof value === 'boolean' || typeof value === 'number');

/** What a string would be without its quotes, where that is the type wanted. */
export function withoutQuotes({ value, expected }: TypeFault): number | boolean | undefined {
  const plain = typeof value === 'string' ? resolvePlain(value) : undefined;
  if (typeof plain !== 'number' && typeof plain !== 'boolean') return undefined;
  return (expected === 'an integer' ? Number.isInteger(plain) : expected === describeType(plain)) ? plain : undefined;
}

/** Maps and lists of text, and fields that take any text. Elsewhere a number may stand where a name or a unit belongs. */
const HOLDS_TEXTS =
  /^(?:(?:match)?labels|annotations|(?:node)?selector|(?:string)?data|parameters|\w*tags|args|command|values|volumeAttributes|options)$/i;
const TAKES_ANY_TEXT =
  /^(?:value|name(?:space)?|status|channel|tag|newTag|user(?:name)?|password|description|displayName)$|[vV]ersion$|(?:^id|I[dD])$/;

const isFreeText = (path: TypeFault['path']): boolean =>
  HOLDS_TEXTS.test(String(path.at(-2))) || TAKES_ANY_TEXT.test(String(path.at(-1)));

/** Not "a, b" or "sh -c date", which may be several entries, nor "-a" or "[a", which are lists with a slip in them. */
const ONE_ENTRY = /^(?:--)?[\w*/.][\w*/.:@=-]*$/;

function listFix({ path, value, itemFields = [], itemType }: TypeFault): Fix | undefined {
  if (typeof value === 'object' || value === '') return undefined;
  if (itemFields.includes('name') && itemFields.includes('email')) {
    const [, name = '', email = ''] = /^([^<>,]+)<([^<>\s@]+@[^<>\s]+)>$/.exec(String(value).trim()) ?? [];
    if (!email) return undefined;
    return {
      title: 'Write a list with name and email',
      certain: true,
      edit: { op: 'set', path, value: [{ name: name.trim(), email }] },
    };
  }
  const fits = itemType
    ? TYPE_WORDS[itemType] === (Number.isInteger(value) ? 'an integer' : describeType(value))
    : itemFields.length === 0 && typeof value === 'string' && Number.isNaN(Number(value));

  return fits
    ? { title: 'Put the value in a list', certain: ONE_ENTRY.test(String(value)), edit: { op: 'wrap-in-list', path } }
    : undefined;
}

export function typeFix(fault: TypeFault): Fix | undefined {
  const { path } = fault;
  if (fault.expected === 'a list') return listFix(fault);
  // Where an integer would do, a fraction or a boolean is more likely a wrong value than a string.
  if (needsQuotes(fault))
    return {
      title: 'Put the value in quotes',
      certain: fault.expected === 'a string' && isFreeText(path),
      edit: { op: 'quote', path },
    };
  const value = withoutQuotes(fault);
  // "010" is 8 without its quotes, and the mode "400" is 0620, which may not have been meant.
  const certain = String(value) === fault.value && !/mode$/i.test(String(path.at(-1)));
  return value === undefined ? undefined : { title: 'Remove the quotes', certain, edit: { op: 'set', path, value } };
}
