// Ways to spoil an object. None of them knows what a field means.
import { isObject, type Json, type JsonObject } from '../../src/core/json.ts';
import type { Random } from './random.ts';

export interface Site {
  value: Json;
  random: Random;
  /** Values that fields of this name have in the fixtures, or may have by the OpenAPI. */
  elsewhere(): readonly Json[];
  /** Fields that a map in this place has in other fixtures, or may have by the OpenAPI. */
  otherFields(): readonly (readonly [string, Json])[];
}

/** Gives the new value, or undefined where it does not apply. */
export type Mutator = (site: Site) => Json | undefined;

const NUMBERS = [-1, 0, 1, 2, 7, 31, 101, 256, 512, 599, 644, 1801, 3601, 29999, 65536, 86401, 100001, 2 ** 31, 1.5];

const TEXTS = [
  ...['*', '.', '..', '-', ' ', '0', '80', 'None', 'true', 'a/b/c', 'a:b', 'é', '${NAME}', '<name>', 'system-x'],
  ...['0%', '100%', '101%', '1.5%', '0.5', '-1', '1e3', '100m', '1500m', '3Gi', '1GB', '1Ki', '0.0001', '+1', '900Ti'],
  ...['/', '/a/../b', '../a', '..a', 'a//b', '/a/', '/a%2Fb', 'https://example.com/a?b', 'http://example.com'],
  ...['10.0.0.1', '127.0.0.1', '010.0.0.1', '10.0.0.256', 'fd00::1', '::', '10.0.0.0/8', '10.0.0.1/33', 'fd00::/64'],
  ...['*.example.com', 'example.com.', 'example.com/a', 'kubernetes.io/a', '*/*', '1-0', '*/0 * * * *', '@often'],
];

const EDITS: readonly ((text: string) => string)[] = [
  (text) => text.toUpperCase(),
  (text) => text.toLowerCase(),
  (text) => text.charAt(0).toUpperCase() + text.slice(1),
  (text) => text.slice(1),
  (text) => text.slice(0, -1),
  (text) => text.replace(/\d+/, (digits) => String(Number(digits) + 60)),
  (text) => text.replace(/\d+(?=\D*$)/, (digits) => String(Number(digits) + 7)),
  (text) => text.replace(/[-./ ]/, '_'),
  ...['-', '.', '/', ' ', '\n', 's', '_x', '.x', '/x', ':1', '%', '--x'].map((end) => (text: string) => text + end),
  ...['-', '.', '/', ' ', '1', '_', '../'].map((start) => (text: string) => start + text),
  ...[16, 53, 63, 64, 253, 254].map((length) => (text: string) => text.padEnd(length, 'x')),
];

const EMPTY: Readonly<Record<string, Json>> = { string: '', number: 0, boolean: false, object: {} };

export const emptied = (value: Json): Json | undefined => (Array.isArray(value) ? [] : EMPTY[typeof value]);

const edited = (text: string, random: Random): string => random.pick(EDITS)?.(text) ?? text;

const onMap =
  (change: (map: JsonObject, key: string, random: Random) => JsonObject): Mutator =>
  ({ value, random }) => {
    const key = isObject(value) ? random.pick(Object.keys(value)) : undefined;
    return isObject(value) && key !== undefined ? change(value, key, random) : undefined;
  };

const without = (map: JsonObject, key: string): JsonObject =>
  Object.fromEntries(Object.entries(map).filter(([other]) => other !== key));

const onList =
  (change: (list: Json[], index: number) => Json[]): Mutator =>
  ({ value, random }) =>
    Array.isArray(value) && value.length > 0 ? change(value, random.below(value.length)) : undefined;

/** Each with how often it is tried. */
export const MUTATORS: Readonly<Record<string, readonly [weight: number, Mutator]>> = {
  'remove a field': [10, onMap(without)],
  'edit a key': [3, onMap((map, key, random) => ({ ...without(map, key), [edited(key, random)]: map[key] ?? null }))],
  'add a field': [
    12,
    ({ value, random, otherFields }) => {
      const field = isObject(value) ? random.pick(otherFields()) : undefined;
      return isObject(value) && field ? { ...value, [field[0]]: field[1] } : undefined;
    },
  ],
  'remove an item': [4, onList((list, index) => list.toSpliced(index, 1))],
  'repeat an item': [6, onList((list, index) => [...list, list[index] ?? null])],
  'edit a string': [8, ({ value, random }) => (typeof value === 'string' ? edited(value, random) : undefined)],
  'another string': [5, ({ value, random }) => (typeof value === 'string' ? random.pick(TEXTS) : undefined)],
  'another number': [14, ({ value, random }) => (typeof value === 'number' ? random.pick(NUMBERS) : undefined)],
  'a value from elsewhere': [6, ({ random, elsewhere }) => random.pick(elsewhere())],
  flip: [6, ({ value }) => (typeof value === 'boolean' ? !value : undefined)],
  empty: [3, ({ value }) => emptied(value)],
  null: [1, () => null],
  'another type': [1, ({ value, random }) => random.pick([String(value), [value], { value }, 7, true])],
};
