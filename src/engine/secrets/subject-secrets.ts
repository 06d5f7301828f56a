import { isObject, type JsonObject } from '../../core/json.ts';
import { memoize } from '../../core/memoize.ts';
import type { Span, Subject } from '../../core/source-file.ts';
import { secretParts } from './secret-paths.ts';

export interface Secret {
  value: string | number | boolean;
  /** Worked out only for a code frame. */
  span(): Span;
}

/** An object and its document share their value. */
const partsOfValue = memoize((value: JsonObject) => secretParts(value));

export const secretsOf = memoize((subject: Subject): Secret[] =>
  (isObject(subject.value) ? partsOfValue(subject.value) : secretParts(subject.value)).flatMap(
    ({ path, value }): Secret[] => {
      if (value !== null) return [{ value, span: () => subject.locate(path) }];
      // In {pin:1234} or {pin: 12,34}, YAML reads the secret or a part of it as a key. No colon follows such a key.
      const [key, span] = [path.at(-1), subject.locate(path, 'key')];
      return typeof key === 'string' && span.file.text.charAt(span.end) !== ':'
        ? [{ value: key, span: () => span }]
        : [];
    },
  ),
);
