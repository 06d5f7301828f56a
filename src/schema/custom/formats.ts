// The string formats that the API server checks, with its own quirks. It ignores any other format.

import { sum } from '../../core/collections.ts';
import { isAddress, isCidr, isIPv6, withoutLeadingZeros } from '../../core/go/addresses.ts';
import { isDate, parseLooseDuration } from '../../core/go/time.ts';
import { parseRequestUri } from '../../core/go/url.ts';
import { own } from '../../core/json.ts';
import { once } from '../../core/memoize.ts';

export interface StringFormat {
  /** Completes "It must be …". */
  description: string;
  test(text: string): boolean;
}

const isSloppyIp = (text: string): boolean => isAddress(withoutLeadingZeros(text));

function isMac(text: string): boolean {
  const isGrouped = /^[\da-f]{2}([:-])[\da-f]{2}(?:\1[\da-f]{2}){4,18}$|^[\da-f]{4}(?:\.[\da-f]{4}){2,9}$/i.test(text);
  return isGrouped && [12, 16, 40].includes(text.replace(/[:.-]/g, '').length);
}

/** A name without a dot may have a dash only as its second character. */
function isHostname(text: string): boolean {
  const labels = text.split('.');
  if (Buffer.byteLength(text) > 255 || labels.some((label) => Buffer.byteLength(label) > 63)) return false;
  if (labels.length === 1) return /^[\d\p{S}\p{L}]-?[\d\p{S}\p{L}]*$/u.test(text);
  return (
    /^\p{L}{2,}$/u.test(labels.pop() ?? '') && labels.every((label) => /^(?!-)[-\d\p{S}\p{L}]+(?<!-)$/u.test(label))
  );
}

/** Names, comments, quotes and groups are passed wherever there is an `@`. */
function isEmail(text: string): boolean {
  if (/["(<:[]/.test(text)) return text.includes('@');
  const sides = text.trim().split('@');
  return (
    sides.length === 2 &&
    sides.every((side) =>
      side
        .trimStart()
        .split('.')
        .every((atom) => /^[^ \t\n)>\],;\\]+$/.test(atom)),
    )
  );
}

function isDateTime(text: string): boolean {
  const [date = '', time = ''] = text.toLowerCase().split('t');
  return isDate(date) && /^(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:.\d+)?(?:z|[-+]\d\d:\d\d)$/.test(time);
}

const digitsOf = (text: string): number[] => [...text].map((digit) => (digit === 'X' ? 10 : Number(digit)));

function isIsbn(text: string, length: 10 | 13): boolean {
  const code = text.replace(/[\s-]/g, '');
  if (length === 10)
    return /^\d{9}[\dX]$/.test(code) && sum(digitsOf(code).map((digit, at) => digit * (at + 1))) % 11 === 0;
  return /^\d{13}$/.test(code) && sum(digitsOf(code).map((digit, at) => digit * (at % 2 ? 3 : 1))) % 10 === 0;
}

function isCardNumber(text: string): boolean {
  const code = text.replace(/\D/g, '');
  const isIssued =
    /^(?:4\d{12}(?:\d{3})?|5[1-5]\d{14}|6(?:011|5\d\d)\d{12}|3[47]\d{13}|3(?:0[0-5]|[68]\d)\d{11}|(?:2131|1800|35\d{3})\d{11})$/;
  const luhn = (digit: number, at: number): number => (at % 2 ? digit * 2 - (digit > 4 ? 9 : 0) : digit);
  return isIssued.test(code) && sum(digitsOf(code).reverse().map(luhn)) % 10 === 0;
}

function isRgbColour(text: string): boolean {
  const parts = /^rgb\((.*)\)$/s.exec(text)?.[1]?.split(',') ?? [];
  return parts.length === 3 && parts.every((part) => /^(?:0|[1-9]\d*)$/.test(part.trim()) && Number(part) < 256);
}

const format = (description: string, test: RegExp | StringFormat['test']): StringFormat => ({
  description,
  test: test instanceof RegExp ? (text) => test.test(text) : test,
});

const uuid = (description: string, version: string, variant: string): StringFormat =>
  format(
    description,
    new RegExp(`^x{8}-?x{4}-?${version}x{3}-?${variant}x{3}-?x{12}$`.replaceAll('x', '[\\da-f]'), 'i'),
  );

export const stringFormats = once(
  (): Readonly<Record<string, StringFormat>> => ({
    uri: format('an absolute URL or path', (text) => parseRequestUri(text) !== undefined),
    email: format('an email address', isEmail),
    hostname: format('a host name such as host.example.com', isHostname),
    ipv4: format('an IPv4 address', (text) => text.includes('.') && isSloppyIp(text)),
    ipv6: format('an IPv6 address', (text) => isIPv6(text) && isAddress(text)),
    cidr: format('a CIDR such as 10.0.0.0/16', (text) => isCidr(withoutLeadingZeros(text))),
    mac: format('a MAC address such as 02:00:5e:10:00:01', isMac),
    uuid: uuid('a UUID', 'x', 'x'),
    uuid3: uuid('a version 3 UUID', '3', 'x'),
    uuid4: uuid('a version 4 UUID', '4', '[89ab]'),
    uuid5: uuid('a version 5 UUID', '5', '[89ab]'),
    bsonobjectid: format('24 hexadecimal digits', /^[\da-f]{24}$/i),
    isbn: format('an ISBN', (text) => isIsbn(text, 10) || isIsbn(text, 13)),
    isbn10: format('an ISBN of 10 digits', (text) => isIsbn(text, 10)),
    isbn13: format('an ISBN of 13 digits', (text) => isIsbn(text, 13)),
    creditcard: format('a card number', isCardNumber),
    ssn: format('a social security number', /^\d{3}[- ]\d\d[- ]\d{4}$/),
    hexcolor: format('a colour such as #ff8800', /^#?(?:[\da-f]{3}){1,2}$/i),
    rgbcolor: format('a colour such as rgb(255, 136, 0)', isRgbColour),
    byte: format(
      'padded base64 on one line, and not empty',
      (text) => text.length % 4 === 0 && /^[a-z\d+/]+={0,2}$/i.test(text),
    ),
    date: format('a date such as 2025-01-31', isDate),
    datetime: format('a timestamp such as 2025-01-31T12:00:00Z', isDateTime),
    duration: format('a duration such as 1h30m', (text) => parseLooseDuration(text) !== undefined),
  }),
);

/** Dashes in a format's name do not count. */
export const formatNamed = (name: string): StringFormat | undefined => own(stringFormats(), name.replaceAll('-', ''));

export const hasFormat = (name: string, text: string): boolean => formatNamed(name)?.test(text) ?? true;
