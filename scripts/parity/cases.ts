import { formatPath, isObject, type Json, type JsonObject, type Path, valueAt } from '../../src/core/json.ts';
import type { KubernetesTypes } from '../../src/schema/builtin/types.ts';
import { emptied, MUTATORS } from './mutators.ts';
import { Random } from './random.ts';
import { pathsIn, type Vocabulary, vocabularyOf } from './vocabulary.ts';

export interface Case {
  object: JsonObject;
  /** The fixture, and what was done to it. */
  title: string;
}

const WEIGHTED = Object.entries(MUTATORS).flatMap(([name, [weight, mutate]]) =>
  Array.from({ length: weight }, () => ({ name, mutate })),
);

/** One case in so many gets a second mutation. */
const TWICE = 5;
const LONGEST_SHOWN = 120;

function replaced(root: Json | undefined, [step, ...rest]: Path, value: Json): Json {
  if (step === undefined) return value;
  const child = replaced(valueAt(root, step), rest, value);
  return Array.isArray(root) ? root.with(Number(step), child) : { ...(isObject(root) && root), [step]: child };
}

function describe(before: Json, after: Json): string {
  if (!isObject(before) || !isObject(after)) return JSON.stringify(after).slice(0, LONGEST_SHOWN);
  const changed = Object.keys({ ...before, ...after }).filter((key) => before[key] !== after[key]);
  const changes = changed.map((key) => (key in after ? `+${key}: ${JSON.stringify(after[key])}` : `-${key}`));
  return changes.join(' ').slice(0, LONGEST_SHOWN);
}

function mutated({ object, title }: Case, random: Random, vocabulary: Vocabulary): Case {
  const paths = pathsIn(object);
  for (;;) {
    const [path = [], mutator] = [random.pick(paths), random.pick(WEIGHTED)];
    const value = valueAt(object, ...path) ?? null;
    const result = mutator?.mutate({ value, random, ...vocabulary(object, path) });
    if (result === undefined || JSON.stringify(result) === JSON.stringify(value)) continue;
    const next = replaced(object, path, result);
    // The object has to go to the same endpoint.
    if (isObject(next) && next.kind === object.kind && next.apiVersion === object.apiVersion)
      return { object: next, title: `${title}; ${mutator?.name} at ${formatPath(path)}: ${describe(value, result)}` };
  }
}

export const asCase = (object: JsonObject): Case => ({
  object,
  title: `${object.kind} ${valueAt(object, 'metadata', 'name')}`,
});

/** So many different mutations of the fixtures. A fixture is chosen in proportion to its size. */
export function makeCases(
  fixtures: readonly JsonObject[],
  types: KubernetesTypes,
  seed: number,
  count: number,
): Case[] {
  const [random, vocabulary] = [new Random(seed), vocabularyOf(fixtures, types)];
  const weighted = fixtures.flatMap((fixture) => pathsIn(fixture).map(() => fixture));
  const cases = new Map<string, Case>();
  while (cases.size < count) {
    const once = mutated(asCase(random.pick(weighted) ?? {}), random, vocabulary);
    const made = random.below(TWICE) === 0 ? mutated(once, random, vocabulary) : once;
    cases.set(JSON.stringify(made.object), made);
  }
  return [...cases.values()];
}

/** Each fixture without each of its fields in turn, and with that field empty. This is what tests `required`. */
export function sweepCases(fixtures: readonly JsonObject[]): Case[] {
  return fixtures.flatMap((fixture) =>
    pathsIn(fixture)
      .filter(([first]) => first !== undefined && first !== 'apiVersion' && first !== 'kind')
      .flatMap((path) =>
        [null, emptied(valueAt(fixture, ...path) ?? null) ?? null].flatMap((value): Case[] => {
          const object = replaced(fixture, path, value);
          const title = `${asCase(fixture).title}; ${formatPath(path)}: ${JSON.stringify(value)}`;
          return isObject(object) ? [{ object, title }] : [];
        }),
      ),
  );
}
