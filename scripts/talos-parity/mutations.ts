// Makes configs and patches that differ from a sound config in one place.
import { formatPath, isObject, type Json, type Path, stringAt, valueAt } from '../../src/core/json.ts';
import { toYaml } from '../../src/syntax/yaml/write.ts';

export interface Case {
  title: string;
  config: string;
  patch?: string;
}

/** Written into the YAML as they stand. */
const SPELLINGS = [
  'null',
  '""',
  '{}',
  '[]',
  '[null]',
  '[{}]',
  '[a]',
  '{a: b}',
  'true',
  'false',
  '"true"',
  'yes',
  'off',
  '0',
  '1',
  '-1',
  '1.5',
  '"7"',
  '300',
  '70000',
  '5000000000',
  '0o644',
  'word',
  'two words',
  'UPPER',
  'none',
  '5s',
  '-5s',
  '1d',
  '10GB',
  '120%',
  '192.0.2.1',
  '192.0.2.256',
  '192.0.2.1/24',
  '192.0.2.0/33',
  '0.0.0.0/0',
  '"2001:db8::1"',
  '"[2001:db8::1]:80"',
  '192.0.2.1:80',
  'host:80',
  '"https://host/path"',
  '"tcp://host"',
  '"https://host:0"',
  '"https://"',
  '9-1',
];

const OPERATIONS = ['add', 'add', 'replace', 'remove', 'test', 'move', 'copy'];
const SPELT = 'SPELT';

export class Mutator {
  private state: number;

  constructor(seed: number) {
    this.state = seed;
  }

  private pick<T>(items: readonly T[]): T {
    this.state = (Math.imul(this.state, 1664525) + 1013904223) >>> 0;
    const item = items[Math.floor((this.state / 2 ** 32) * items.length)];
    if (item === undefined) throw new Error('There is nothing to pick from.');
    return item;
  }

  /** What to put at a path: an odd spelling, a value from nearby, or a slip of the same one. Undefined deletes. */
  private replacement(documents: Json[], path: Path): Json | undefined {
    const value = valueAt(documents, ...path) ?? null;
    const nearby = pathsIn(valueAt(documents, ...path.slice(0, Math.max(1, path.length - 2)))).map((rest) => [
      ...path.slice(0, Math.max(1, path.length - 2)),
      ...rest,
    ]);
    const choice = this.pick(['delete', 'spell', 'spell', 'spell', 'borrow', 'slip', 'slip']);
    if (choice === 'delete') return undefined;
    if (choice === 'spell') return SPELT;
    if (choice === 'borrow') return valueAt(documents, ...this.pick(nearby));
    if (Array.isArray(value)) return [...value, ...value];
    if (isObject(value)) {
      const other = this.pick(pathsIn(documents));
      return { ...value, [String(other.at(-1))]: valueAt(documents, ...other) ?? null };
    }
    if (typeof value !== 'string') return typeof value === 'number' ? value + 1 : !value;
    return this.pick([
      value.toUpperCase(),
      value.slice(0, -1),
      value.slice(1),
      `${value}/x`,
      ` ${value}`,
      value.repeat(9),
    ]);
  }

  next(documents: Json[]): Case {
    const path = this.pick(pathsIn(documents).filter(({ length }) => length > 1));
    const [index = 0, ...inner] = path;
    const document = valueAt(documents, index) ?? null;
    const [value, spelling] = [this.replacement(documents, path), this.pick(SPELLINGS)];
    const text = (values: readonly Json[]): string =>
      values
        .map((one) => toYaml(one))
        .join('---\n')
        .replace(SPELT, spelling);
    const where = `${stringAt(document, 'kind') ?? ''} ${formatPath(inner)} = ${value === SPELT ? spelling : JSON.stringify(value)?.slice(0, 90)}`;
    const form = this.pick([
      'config',
      'config',
      'config',
      'merge',
      'merge',
      'deletion',
      documents.length > 1 ? 'config' : 'json',
    ]);
    const title = `${form}:${where}`;
    if (form === 'config')
      return { title, config: text(documents.with(Number(index), changed(document, inner, value))) };
    const config = text(documents);
    if (form === 'json') {
      const pointer = (steps: Path): string => steps.map((step) => `/${String(step).replaceAll('/', '~1')}`).join('');
      const operation = {
        op: this.pick(OPERATIONS),
        path: pointer(inner) + this.pick(['', '', '', '/-', '/0', '/a/b']),
        from: pointer(this.pick(pathsIn(document))),
        value: value ?? null,
      };
      return {
        title: `${title} (${operation.op} ${operation.path} from ${operation.from})`,
        config,
        patch: text([[operation]]),
      };
    }
    const target = valueAt(document, ...inner);
    const marker = { ...(typeof inner.at(-1) === 'number' && firstEntry(target)), $patch: 'delete' };
    const patch = branch(document, inner, form === 'merge' ? (value ?? target ?? null) : marker);
    const identity = isObject(document)
      ? Object.entries(document).filter(([key]) => ['apiVersion', 'kind', 'name'].includes(key))
      : [];
    return { title, config, patch: text([{ ...Object.fromEntries(identity), ...(isObject(patch) && patch) }]) };
  }
}

function pathsIn(value: Json | undefined): Path[] {
  if (typeof value !== 'object' || value === null) return [];
  const children = Array.isArray(value) ? [...value.entries()] : Object.entries(value);
  return children.flatMap(([step, child]) => [[step], ...pathsIn(child).map((rest) => [step, ...rest])]);
}

const firstEntry = (value: Json | undefined): Record<string, Json> =>
  Object.fromEntries(Object.entries(isObject(value) ? value : {}).slice(0, 1));

function changed(root: Json, [step, ...rest]: Path, value: Json | undefined): Json {
  if (step === undefined) return value ?? null;
  const child = rest.length === 0 ? value : changed(valueAt(root, step) ?? null, rest, value);
  if (Array.isArray(root)) return root.toSpliced(Number(step), 1, ...(child === undefined ? [] : [child]));
  const { [step]: _, ...others } = isObject(root) ? root : {};
  return child === undefined ? others : { ...others, [step]: child };
}

/** Only the way down to a value. An item of a list keeps its first key, by which it may be merged. */
function branch(root: Json | undefined, [step, ...rest]: Path, value: Json): Json {
  if (step === undefined) return value;
  const child = branch(valueAt(root, step), rest, value);
  if (typeof step === 'string') return { [step]: child };
  return [rest.length > 0 && isObject(child) ? { ...firstEntry(valueAt(root, step)), ...child } : child];
}
