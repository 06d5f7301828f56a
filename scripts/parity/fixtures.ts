import { readdirSync, readFileSync } from 'node:fs';
import yaml from 'js-yaml';
import { isObject, type JsonObject, parseJson } from '../../src/input/json.ts';

const FOLDER = new URL('../../test/fixtures/parity/', import.meta.url);

/** Objects that every server which has their kind accepts. */
export function readFixtures(): JsonObject[] {
  return readdirSync(FOLDER)
    .sort()
    .flatMap((file) => yaml.loadAll(readFileSync(new URL(file, FOLDER), 'utf8')))
    .map((document) => parseJson(JSON.stringify(document)))
    .filter(isObject);
}

export const isCrd = ({ kind }: JsonObject): boolean => kind === 'CustomResourceDefinition';
