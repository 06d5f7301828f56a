import type { Json } from '../../src/core/json.ts';
import { readDocuments } from '../../src/syntax/yaml/documents.ts';

export const valuesOfYaml = (text: string): Json[] =>
  readDocuments({ path: '', text, encoding: 'utf-8' }).map(({ value }) => value);

export const valueOfYaml = (text: string): Json | undefined => valuesOfYaml(text)[0];
