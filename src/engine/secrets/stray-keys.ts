// Text that was meant as a value can end up as a key, and then stands in the path that a finding names.
import { formatPath, type Path, valueAt } from '../../core/json.ts';
import { hasManifestExtension } from '../../core/paths.ts';
import type { Place } from '../../core/rule.ts';
import type { Subject } from '../../core/source-file.ts';
import { HIDDEN, quote } from '../../core/wording.ts';
import { documentAt } from '../../syntax/yaml/documents.ts';
import { keptIfLarge, secretsOf } from './subject-secrets.ts';

/** The end of a path, which is the same in an object and in the `List` around it. */
const tailOf = (path: Path): string => formatPath(path.slice(-2));

const strayKeysOf = keptIfLarge(
  (subject: Subject) => new Set(secretsOf(subject).flatMap(({ part, path }) => (part === 'key' ? [tailOf(path)] : []))),
);

/** A generator makes a key of each line in a file of variables, even of one that continues a value. */
function isLineOfVariables({ at, path }: Place, key: string): boolean {
  if (path.length !== 2 || path[0] !== 'data' || /^[\w.-]{1,39}$/.test(key) || valueAt(at.value, ...path) === undefined)
    return false;
  const { file, start, end } = at.locate(path, 'key');
  return (
    !(hasManifestExtension(file.path) || file.path.endsWith('<stdin>')) || !file.text.slice(start, end).includes(key)
  );
}

export function withoutStrayKeys(text: string, place: Place): string {
  const { at, path, part } = place;
  // Decoding may have dropped the key from the subject's value.
  const document = part === 'key' ? documentAt(at.locate(path, part)) : undefined;
  const strays = (document ? [at, document] : [at]).map(strayKeysOf).filter(({ size }) => size > 0);
  const depth = path.findIndex((_, index) => strays.some((keys) => keys.has(tailOf(path.slice(0, index + 1)))));
  const first = depth < 0 && isLineOfVariables(place, String(path[1])) ? 1 : depth;
  if (first < 0) return text;
  const hidden = `${formatPath(path.slice(0, first))}.${HIDDEN}`;
  return text.replaceAll(formatPath(path), () => hidden).replaceAll(quote(path[first]), HIDDEN);
}
