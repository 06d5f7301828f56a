// The forms that the server asks of names, paths and numbers. Each completes "It must …".
import {
  LABEL_FORM,
  LONGEST_DOMAIN,
  LONGEST_LABEL,
  NAME_PART_FORM,
  SUBDOMAIN_FORM,
  withDashMasked,
} from '../core/go/names.ts';
import { listed, quote } from '../core/wording.ts';
import type { Format } from '../model/field-types.ts';

export const matching =
  (pattern: RegExp, requirement: string): Format<string> =>
  (value) =>
    pattern.test(value) ? undefined : requirement;

export const notMatching =
  (pattern: RegExp, requirement: string): Format<string> =>
  (value) =>
    pattern.test(value) ? requirement : undefined;

/** Gives the first requirement that a value breaks. */
export const allOf =
  <T>(...formats: Format<T>[]): Format<T> =>
  (value) => {
    for (const format of formats) {
      const requirement = format(value);
      if (requirement !== undefined) return requirement;
    }
    return undefined;
  };

/** For a field whose zero value stands for "not set". */
export const optional =
  <T>(format: Format<T>): Format<T> =>
  (value) =>
    value === '' || value === 0 ? undefined : format(value);

export const oneOf =
  (...values: string[]): Format<string> =>
  (value) =>
    values.includes(value) ? undefined : `be ${listed(values.map(quote), 'or')}`;

export const longest =
  (most: number): Format<string> =>
  (value) =>
    value.length > most ? `be at most ${most} characters long` : undefined;

export const NOT_BLANK = matching(/\S/, 'not be blank');

const ENDS = 'and start and end with a letter or digit';

export const DNS_LABEL = allOf(
  longest(LONGEST_LABEL),
  matching(LABEL_FORM, `have only lower-case letters, digits and "-", ${ENDS}`),
);

export const DNS_1035_LABEL = allOf(DNS_LABEL, matching(/^[a-z]/, 'start with a letter'));

export const DNS_SUBDOMAIN = allOf(
  longest(LONGEST_DOMAIN),
  matching(
    SUBDOMAIN_FORM,
    'have only lower-case letters, digits, "-" and ".", with a letter or digit at each end and beside each dot',
  ),
);

/** For the start of a name, to which the server adds more. */
export const asPrefix =
  (format: Format<string>): Format<string> =>
  (value) =>
    format(withDashMasked(value));

export const inAnyCase =
  (format: Format<string>): Format<string> =>
  (value) =>
    format(value.toLowerCase())?.replace('lower-case ', '');

export const withoutFinalDot =
  (format: Format<string>): Format<string> =>
  (value) =>
    format(value.replace(/\.$/, ''));

export const PATH_SEGMENT = notMatching(/^\.\.?$|[/%]/, 'not be "." or "..", nor hold "/" or "%"');

const NAME_PART = allOf(
  longest(LONGEST_LABEL),
  matching(NAME_PART_FORM, `have only letters, digits, "-", "_" and ".", ${ENDS}`),
);

export const LABEL_VALUE = optional(NAME_PART);

/** A label key and its like: a name, perhaps after a domain and a slash. */
export const QUALIFIED_NAME: Format<string> = (value) => {
  const slash = value.indexOf('/');
  if (slash < 0) return NAME_PART(value);
  if (value.includes('/', slash + 1)) return 'have at most one "/"';
  const [prefix, name] = [DNS_SUBDOMAIN(value.slice(0, slash)), NAME_PART(value.slice(slash + 1))];
  return prefix ? `${prefix} (before the "/")` : name && `${name} (after the "/")`;
};

export const DOMAIN_PREFIXED_PATH: Format<string> = (value) => {
  const [, domain] = /^([^/]+)\/[\w/.~%!$&'()*+,;=:-]+$/.exec(value) ?? [];
  return domain && !DNS_SUBDOMAIN(domain) ? undefined : 'be a domain and a path, such as example.com/controller';
};

export const DATA_KEY = allOf(
  longest(253),
  matching(/^[-.\w]+$/, 'have only letters, digits, "-", "_" and "."'),
  notMatching(/^\.$|^\.\./, 'not be "." or start with ".."'),
);

export const CSI_DRIVER_NAME = allOf(longest(63), inAnyCase(DNS_SUBDOMAIN));

export const NO_BACKSTEPS = notMatching(/(?:^|\/)\.\.(?:\/|$)/, 'not have ".." as a step');

export const DESCENDING_PATH = allOf(notMatching(/^\//, 'be a relative path'), NO_BACKSTEPS);

export const ABSOLUTE_PATH = matching(/^\//, 'start with "/"');

export const between =
  (least: number, most: number): Format<number> =>
  (value) =>
    value < least || value > most ? `be from ${least} to ${most}` : undefined;

export const atLeast =
  (least: number): Format<number> =>
  (value) =>
    value < least ? `be at least ${least}` : undefined;

export const NOT_NEGATIVE: Format<number> = (value) => (value < 0 ? 'not be negative' : undefined);

export const PORT_NUMBER = between(1, 65535);

export const PORT_NAME = allOf(
  longest(15),
  matching(/^[a-z0-9]+(?:-[a-z0-9]+)*$/, 'have only lower-case letters and digits, with single hyphens between them'),
  matching(/[a-z]/, 'have a letter in it, or else be a number without quotes'),
);

export const PORT: Format<string | number> = (value) =>
  typeof value === 'number' ? PORT_NUMBER(value) : PORT_NAME(value);

/** The number of a count or a percentage; NaN for any other text. */
export const amountOf = (value: string | number): number =>
  typeof value === 'number' ? value : Number(/^(\d+)%$/.exec(value)?.[1]);

export const COUNT_OR_PERCENT: Format<string | number> = (value) => {
  if (typeof value === 'number') return NOT_NEGATIVE(value);
  return Number.isNaN(amountOf(value)) ? 'be a number without quotes, or a percentage such as "25%"' : undefined;
};

export const COUNT_OR_SHARE = allOf(COUNT_OR_PERCENT, (value) =>
  typeof value === 'string' && amountOf(value) > 100 ? 'be at most 100%' : undefined,
);

export const NOT_EMPTY = matching(/./s, 'not be empty');

export const TRIMMED = notMatching(/^\s|\s$/, 'not start or end with white space');
