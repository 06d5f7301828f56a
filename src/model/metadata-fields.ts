// Metadata is validated in the same way for every kind, with or without a schema.

import { isObject, type Json, type JsonObject, objectAt } from '../core/json.ts';
import { type Decoded, decodeAs, isDecodingFault } from '../schema/builtin/decode.ts';
import { type Outline, outlineOf } from '../schema/custom/outline.ts';
import { isPinnedKind } from '../schema/exact/pinned-kinds.ts';
import type { Cluster, Resource } from './cluster.ts';
import { isInstall } from './cluster-input.ts';
import { Field } from './field.ts';
import type { Trail } from './field-types.ts';
import { validationScope } from './struct-fields.ts';
import type { FieldOf, Structs } from './structs.ts';

export type Metadata = FieldOf<'meta.ObjectMeta'>;

const SERVED_GROUPS = /\.(?:openshift\.io|coreos\.com)$/;

function decodedMetadata({ schema, faults, decoded }: Resource, cluster: Cluster): JsonObject | undefined {
  const metadata = decoded.metadata ?? {};
  if (!isObject(metadata)) return undefined;
  if (schema?.type === 'builtin') return faults.some(isDecodingFault) ? undefined : metadata;
  if (faults.some(({ code, path }) => code === 'type' && path[0] === 'metadata')) return undefined;
  return schema ? metadata : decodeAs('meta.v1.ObjectMeta', metadata, cluster.schemas.kubernetes).decoded;
}

export function ownMetadata(owner: Resource, cluster: Cluster): Metadata | undefined {
  const metadata = decodedMetadata(owner, cluster);
  const isSent = isInstall(cluster);
  const scope = validationScope(owner, cluster, (problem) =>
    // A kind without a schema may be some tool's configuration, which no API server ever sees.
    owner.schema || isSent || SERVED_GROUPS.test(owner.group) || isPinnedKind(owner)
      ? problem
      : { ...problem, severity: 'warning' },
  );
  return (
    metadata && new Field<Decoded<Structs['meta.ObjectMeta']>>(metadata, scope, { parent: undefined, step: 'metadata' })
  );
}

/** That of the objects which a custom resource holds, where its schema marks them as embedded resources. */
export function embeddedMetadata(owner: Resource, { schemas, release, report }: Cluster): Metadata[] {
  const found: Metadata[] = [];
  function collect(value: Json, outline: Outline, trail: Trail | undefined): void {
    const written = trail && outline.isResource && objectAt(value, 'metadata');
    if (written) {
      const { decoded } = decodeAs('meta.v1.ObjectMeta', written, schemas.kubernetes);
      found.push(
        new Field<Decoded<Structs['meta.ObjectMeta']>>(
          decoded,
          { at: owner, release, report },
          { parent: trail, step: 'metadata' },
        ),
      );
    }
    outline.forEachChild(value, (child, inner, step) => {
      if (typeof child === 'object') collect(child, inner, { parent: trail, step });
    });
  }
  if (owner.schema?.type === 'custom') collect(owner.decoded, outlineOf(owner.schema.openApi), undefined);
  return found;
}
