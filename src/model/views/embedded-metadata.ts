import { type Json, objectAt } from '../../core/json.ts';
import { memoize } from '../../core/memoize.ts';
import { decodeAs } from '../../schema/builtin/decode.ts';
import { type Outline, outlineOf } from '../../schema/custom/outline.ts';
import type { Cluster, Resource } from '../cluster.ts';
import type { Part, Trail } from '../parts.ts';

/** The metadata of the objects that custom resources hold, where their schema marks them as embedded resources. */
export const embeddedMetadata = memoize((cluster: Cluster): Part[] => {
  const parts: Part[] = [];

  function collect(owner: Resource, value: Json, outline: Outline, trail: Trail | undefined): void {
    const written = trail && outline.isResource && objectAt(value, 'metadata');
    if (written) {
      const { decoded } = decodeAs('meta.v1.ObjectMeta', written, cluster.schemas.kubernetes);
      parts.push({ owner, trail: { parent: trail, step: 'metadata' }, value: decoded });
    }
    outline.forEachChild(value, (child, inner, step) => {
      if (typeof child === 'object') collect(owner, child, inner, { parent: trail, step });
    });
  }

  for (const owner of cluster.resources) {
    if (owner.schema?.type === 'custom') collect(owner, owner.decoded, outlineOf(owner.schema.openApi), undefined);
  }
  return parts;
});
