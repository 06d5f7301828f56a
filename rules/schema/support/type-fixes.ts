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
  // "a, b" or "sh -c date" may have been meant as several entries.
  return fits
    ? { title: 'Put the value in a list', certain: !/[\s,]/.test(String(value)), edit: { op: 'wrap-in-list', path } }
    : undefined;
}

export function typeFix(fault: TypeFault): Fix | undefined {
  const { path } = fault;
  if (fault.expected === 'a list') return listFix(fault);
  // Where an integer would do, a fraction or a boolean is more likely a wrong value than a string.
  if (needsQuotes(fault))
    return { title: 'Put the value in quotes', certain: fault.expected === 'a string', edit: { op: 'quote', path } };
  const value = withoutQuotes(fault);
  // "010" is 8 without its quotes, which may not have been meant.
  return value === undefined
    ? undefined
    : { title: 'Remove the quotes', certain: String(value) === fault.value, edit: { op: 'set', path, value } };
}
