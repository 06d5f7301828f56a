// The scalar types that schemas/talos/ names.

import { isPrefix } from '../../../core/go/addresses.ts';
import { listed } from '../../../core/wording.ts';
import { isBase64, type Scalar } from '../../../syntax/yaml/scalars.ts';
import { isAddressPort, isPort, isZonedAddress } from '../go/addresses.ts';
import { bytesOf, secondsOf } from '../go/units.ts';
import { parseUrl } from '../go/url.ts';
import type { ScalarNode } from './node.ts';

export interface ScalarType {
  /** Completes "It must be …". */
  expected: string;
  /** Undefined where Talos refuses the scalar. */
  read(node: ScalarNode): Scalar | undefined;
  /** A struct in Go, which `{}` leaves unset. */
  isStruct?: boolean;
}

const text = (expected: string, test: (text: string) => boolean): ScalarType => ({
  expected,
  read: (node) => (test(node.text) ? node.text : undefined),
});

const optionalText = (expected: string, test: (text: string) => boolean): ScalarType => ({
  ...text(expected, (written) => written === '' || test(written)),
  isStruct: true,
});

/** A fraction is cut off, not refused. */
const integer = (expected: string, min: number, max: number): ScalarType => ({
  expected,
  read: ({ value }) =>
    typeof value === 'number' && value > min - 1 && value < max + 1 ? Math.trunc(value) : undefined,
});

const unsigned = (bits: number): ScalarType => integer(`an integer from 0 to ${2 ** bits - 1}`, 0, 2 ** bits - 1);

export const oneOf = (words: readonly string[]): ScalarType => ({
  expected: listed(words, 'or'),
  read: (node) => words.find((word) => word === node.text.toLowerCase()),
});

/** These count even in quotes, though "true" does not. */
const TRUE_WORDS = /^(?:y|Y|yes|Yes|YES|on|On|ON)$/;
const FALSE_WORDS = /^(?:n|N|no|No|NO|off|Off|OFF)$/;

function readBoolean({ value, text: written }: ScalarNode): boolean | undefined {
  if (typeof value === 'boolean') return value;
  if (TRUE_WORDS.test(written)) return true;
  return FALSE_WORDS.test(written) ? false : undefined;
}

function readPortRange(node: ScalarNode): Scalar | undefined {
  if (typeof node.value === 'number') return unsigned(16).read(node);
  const ends = node.text.split('-');
  return ends.length === 2 && ends.every(isPort) ? node.text : undefined;
}

const isSize = (written: string): boolean => bytesOf(written) !== undefined;
const isPercentage = (written: string): boolean => /^\+?[\d.]+%$/.test(written) && Number(written.slice(0, -1)) <= 100;

export const SCALAR_TYPES: Readonly<Record<string, ScalarType>> = {
  string: text('a string', () => true),
  bool: { expected: 'true or false, without quotes', read: readBoolean },
  int: integer('an integer', -(2 ** 63), 2 ** 63),
  uint: integer('an integer that is not negative', 0, 2 ** 64),
  uint8: unsigned(8),
  uint16: unsigned(16),
  uint32: unsigned(32),
  duration: {
    expected: 'a duration with a unit, such as 30s or 2h',
    read: ({ value }) => (typeof value === 'string' && secondsOf(value) !== undefined ? value : undefined),
  },
  base64: text('base64', isBase64),
  hex: text('pairs of hex digits, such as 2e:3c:4d', (written) =>
    /^(?:[\da-f]{2})*$/i.test(written.replaceAll(':', '')),
  ),
  url: text('a URL, such as https://192.0.2.10:6443', (written) => parseUrl(written) !== undefined),
  address: optionalText('an IP address', isZonedAddress),
  prefix: optionalText('an address with a prefix length, such as 192.0.2.0/24', isPrefix),
  'address-port': optionalText('an IP address with a port', isAddressPort),
  'port-range': { expected: 'a port without quotes, or a range such as 8000-8080', read: readPortRange },
  bytes: text('a size, such as 100GB', isSize),
  'optional-bytes': optionalText('a size, such as 10GiB', isSize),
  'bytes-or-percent': optionalText(
    'a size, such as 10GiB or 80%',
    (written) => isSize(written) || isPercentage(written),
  ),
  'size-condition': text('a size, perhaps after a comparison, such as ">= 1TB"', (written) =>
    isSize(written.trim().replace(/^(?:[<>]=?|==)\s*/, '')),
  ),
  'routing-table': text(
    'main, local, default, unspec or a number from 1 to 252',
    (written) =>
      /^(?:main|local|default|unspec)$/i.test(written) || (/^[1-9]\d*$/.test(written) && Number(written) <= 252),
  ),
  'fail-over-mac': text('none, active or follow', (written) => /^(?:none|active|follow|[012]|)$/.test(written)),
};
