import { type Json, objectAt } from '../input/json.ts';
import { decodeAs } from '../schema/builtin/decode.ts';
import { isEmbeddedResource, type OpenApiSchema, schemaOfField } from '../schema/custom/openapi.ts';
import { memoize } from '../support/memoize.ts';
import type { Cluster, Resource } from './cluster.ts';
import type { Part, Trail } from './parts.ts';

const schemaAt = (schema: OpenApiSchema, step: string | number): OpenApiSchema | undefined =>
  typeof step === 'number' ? objectAt(schema, 'items') : schemaOfField(schema, step);

/** The metadata of the objects that custom resources hold, where their schema marks them as embedded resources. */
export const embeddedMetadata = memoize((cluster: Cluster): Part[] => {
  const parts: Part[] = [];

  function collect(owner: Resource, value: Json, schema: OpenApiSchema, trail: Trail | undefined): void {
    const written = trail && isEmbeddedResource(schema) && objectAt(value, 'metadata');
    if (written) {
      const { decoded } = decodeAs('meta.v1.ObjectMeta', written, cluster.schemas.kubernetes);
      parts.push({ owner, trail: { parent: trail, step: 'metadata' }, value: decoded });
    }
    for (const [step, child] of Array.isArray(value) ? value.entries() : Object.entries(value ?? {})) {
      const childSchema = typeof child === 'object' ? schemaAt(schema, step) : undefined;
      if (childSchema) collect(owner, child, childSchema, { parent: trail, step });
    }
  }

  for (const owner of cluster.resources) {
    if (owner.schema?.type === 'custom') collect(owner, owner.decoded, owner.schema.openApi, undefined);
  }
  return parts;
});
