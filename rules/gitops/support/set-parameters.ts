// The parameters that an ApplicationSet's generators give, and those that its template asks for.
import type { Field } from '../../../src/rule-api/index.ts';
import { along } from '../../../src/rule-api/references.ts';

/** Braces inside an action's strings belong to the strings. */
const ACTION = /\{\{-?((?:"(?:\\.|[^"\\])*"|`[^`]*`|[^"`{}]){0,400}?)-?\}\}/g;

export const actionsIn = (text: string): string[] => [...text.matchAll(ACTION)].map(([, body = '']) => body.trim());

/** The first step of an action that is nothing but a parameter. */
export const parameterOf = (action: string, isGo: boolean): string | undefined =>
  (isGo ? /^\.(\w+)[\w.]*$/ : /^([\w-]+)[\w./[\]-]*$/).exec(action)?.[1];

const innerOf = (generator: Field): Field[] =>
  ['matrix', 'merge'].flatMap((kind) => along(generator, `${kind}.generators.*`));

export const withInner = (generators: readonly Field[]): Field[] =>
  generators.flatMap((generator) => [generator, ...withInner(innerOf(generator))]);

const OF_CLUSTERS = ['name', 'nameNormalized', 'server', 'project', 'metadata', 'values'];

/** Undefined where a file, a forge or a plugin decides them. */
function ownParameters(generator: Field): string[] | undefined {
  const [elements, git] = [generator.get('list.elements').items, generator.get('git')];
  if (innerOf(generator).length > 0) return [];
  if (generator.get('clusters').exists) return OF_CLUSTERS;
  if (git.get('directories').isSet) return [git.get('pathParamPrefix').text || 'path', 'values'];
  if (elements.length === 0 || generator.get('list.elementsYaml').isSet) return undefined;
  return elements.flatMap(({ entries }) => entries.map(({ name }) => name.replace(/[.[].*/, '')));
}

/** The first steps of all that any generator gives, where each is known. */
export function givenParameters(generators: readonly Field[]): Set<string> | undefined {
  const lists = withInner(generators).map(ownParameters);
  return lists.length > 0 && lists.every(Boolean) ? new Set(lists.flatMap((list) => list ?? [])) : undefined;
}
