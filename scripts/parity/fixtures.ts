import { readdirSync, readFileSync } from 'node:fs';
import { isObject, type JsonObject, parseJson, stringAt } from '../../src/core/json.ts';
import { valuesOfYaml } from '../lib/yaml.ts';

const FOLDER = new URL('../../test/fixtures/parity/', import.meta.url);

const sinceOf = (fixture: JsonObject): number =>
  Number(stringAt(fixture, 'metadata', 'annotations', 'example.com/since-minor') ?? 0);

/** Objects that a server 1.`minor` accepts, if it has their kind. */
export function readFixtures(minor: number): JsonObject[] {
  return readdirSync(FOLDER)
    .sort()
    .flatMap((file) => valuesOfYaml(readFileSync(new URL(file, FOLDER), 'utf8')))
    .map((document) => parseJson(JSON.stringify(document)))
    .filter(isObject)
    .filter((fixture) => sinceOf(fixture) <= minor);
}

export const isCrd = ({ kind }: JsonObject): boolean => kind === 'CustomResourceDefinition';
