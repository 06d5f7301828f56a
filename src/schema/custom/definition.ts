// The schemas inside a CustomResourceDefinition.
import { isObject, type Json, listAt, objectAt, type Path } from '../../input/json.ts';
import type { Admission } from '../admission.ts';
import { decodeAs } from '../builtin/decode.ts';
import type { KubernetesTypes } from '../builtin/types.ts';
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

/** These hold a schema or something else, so the decoder of built-in kinds leaves them as written. This finishes them. */
export function decodeInnerSchemas(admission: Admission, types: KubernetesTypes): Admission {
  const faults = [...admission.faults];
  const visit = (node: SchemaNode): void => {
    for (const key of ['items', 'additionalProperties']) {
      const [value, path] = [node.schema[key], [...node.path, key]];
      if (isObject(value)) {
        const inner = decodeAs('apiextensions.v1.JSONSchemaProps', value, types, path);
        node.schema[key] = inner.decoded;
        for (const fault of inner.faults) faults.push(fault);
      } else if (key === 'additionalProperties' && value !== undefined && typeof value !== 'boolean')
        faults.push({ code: 'type', path, value, expected: 'a map or a boolean' });
    }
    childrenOf(node).forEach(visit);
  };
  rootNodesOf(admission.decoded).forEach(visit);
  return { ...admission, faults };
}
