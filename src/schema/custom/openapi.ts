// A schema comes from users' files and may be malformed, so it is plain JSON that is read with care.
import { isObject, type Json, type JsonObject, objectAt, own } from '../../core/json.ts';

export type OpenApiSchema = JsonObject;

export const propertiesOf = (schema: OpenApiSchema): JsonObject => objectAt(schema, 'properties') ?? {};

/** The schema of one entry of a map: its own property, else `additionalProperties`. */
export function schemaOfField(schema: OpenApiSchema, key: string): OpenApiSchema | undefined {
  const field: Json | undefined = own(propertiesOf(schema), key) ?? schema.additionalProperties;
  return isObject(field) ? field : undefined;
}

export const keepsUnknownFields = (schema: OpenApiSchema): boolean =>
  schema['x-kubernetes-preserve-unknown-fields'] === true || schema.additionalProperties === true;

export const isIntOrString = (schema: OpenApiSchema): boolean => schema['x-kubernetes-int-or-string'] === true;

export const isEmbeddedResource = (schema: OpenApiSchema): boolean => schema['x-kubernetes-embedded-resource'] === true;
