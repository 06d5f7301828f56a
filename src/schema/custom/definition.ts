// The schemas inside a CustomResourceDefinition.
import { isObject, type Json, listAt, objectAt, type Path } from '../../core/json.ts';
import { type OpenApiSchema, propertiesOf } from './openapi.ts';

export interface SchemaNode {
  schema: OpenApiSchema;
  /** From the top of the CRD. */
  path: Path;
  parent?: SchemaNode;
  /** The keyword of the parent that holds it, such as `items` or `anyOf`. */
  via?: string;
  /** Whether it lies inside `allOf`, `anyOf`, `oneOf` or `not`. */
  isNested: boolean;
}

export const JUNCTORS: readonly string[] = ['allOf', 'anyOf', 'oneOf', 'not'];

export function childrenOf(parent: SchemaNode): SchemaNode[] {
  const children: SchemaNode[] = [];
  const add = (schema: Json | undefined, via: string, ...steps: Path): void => {
    if (!isObject(schema)) return;
    const isNested = parent.isNested || JUNCTORS.includes(via);
    children.push({ schema, path: [...parent.path, via, ...steps], parent, via, isNested });
  };
  for (const [name, schema] of Object.entries(propertiesOf(parent.schema))) add(schema, 'properties', name);
  for (const via of ['items', 'additionalProperties', 'not']) add(parent.schema[via], via);
  for (const via of ['allOf', 'anyOf', 'oneOf'])
    for (const [index, schema] of listAt(parent.schema, via).entries()) add(schema, via, index);
  return children;
}

export const rootNodesOf = (crd: Json): SchemaNode[] =>
  listAt(crd, 'spec', 'versions').flatMap((version, index) => {
    const schema = objectAt(version, 'schema', 'openAPIV3Schema');
    return schema ? [{ schema, path: ['spec', 'versions', index, 'schema', 'openAPIV3Schema'], isNested: false }] : [];
  });
