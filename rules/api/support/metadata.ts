// Metadata is checked in the same way for every kind, with or without a schema.

import { isObject, type JsonObject } from '../../../src/core/json.ts';
import { memoizeLast } from '../../../src/core/memoize.ts';
import type { Problem, Reporter } from '../../../src/core/rule.ts';
import { type Cluster, isInstall, type Resource } from '../../../src/model/cluster.ts';
import type { FieldOf } from '../../../src/model/structs.ts';
import { embeddedMetadata } from '../../../src/model/views/embedded-metadata.ts';
import { decodeAs, isDecodingFault } from '../../../src/schema/builtin/decode.ts';
import { Field, type Scope } from './field.ts';
import { type Check, hasSchemaFault, on } from './refusal.ts';

export type Metadata = FieldOf<'meta.ObjectMeta'>;

const SERVED_GROUPS = /\.(?:openshift\.io|coreos\.com)$/;

function metadataOf(owner: Resource, cluster: Cluster): JsonObject | undefined {
  const { schema, faults, decoded } = owner;
  const metadata = decoded.metadata ?? {};
  if (!isObject(metadata)) return undefined;
  if (schema?.type === 'builtin') return faults.some(isDecodingFault) ? undefined : metadata;
  if (schema) return faults.some(({ code, path }) => code === 'type' && path[0] === 'metadata') ? undefined : metadata;
  return decodeAs('meta.v1.ObjectMeta', metadata, cluster.schemas.kubernetes).decoded;
}

function describe(owner: Resource, cluster: Cluster, report: Reporter): Metadata | undefined {
  const metadata = metadataOf(owner, cluster);
  const judge = (problem: Problem): void => {
    // A kind without a schema may be some tool's configuration, which no API server ever sees.
    const certain = owner.schema !== undefined || isInstall(cluster) || SERVED_GROUPS.test(owner.group);
    if (!hasSchemaFault(owner, problem)) report(certain ? problem : { ...problem, severity: 'warning' });
  };
  const scope: Scope = { owner, kubernetes: cluster.release.kubernetes, report: judge };
  return metadata && new Field(metadata, scope, { parent: undefined, step: 'metadata' });
}

/** Several rules ask in a row, with the same reporter. */
const described = memoizeLast((cluster: Cluster, report: Reporter): Metadata[] =>
  cluster.resources.map((owner) => describe(owner, cluster, report)).filter((one) => one !== undefined),
);

/** Visits the metadata of each object. */
export const onMetadata = (visit: (metadata: Metadata, cluster: Cluster) => void): Check => ({
  run(cluster, report) {
    for (const metadata of described(cluster, report)) visit(metadata, cluster);
  },
});

/** Visits the metadata of each whole object that a custom resource holds. */
export const onEmbeddedMetadata = (visit: (metadata: Metadata) => void): Check => ({
  run(cluster, report) {
    for (const { owner, trail, value } of embeddedMetadata(cluster))
      visit(new Field(value, { owner, kubernetes: cluster.release.kubernetes, report }, trail));
  },
});

/** Visits the metadata of each object, and of each template or object in one. */
export const onAllMetadata = (visit: (metadata: Metadata) => void): Check[] => [
  onMetadata(visit),
  onEmbeddedMetadata(visit),
  on(['core.PodTemplateSpec', 'core.PersistentVolumeClaimTemplate', 'batch.JobTemplateSpec'], (template) =>
    visit(template.get('metadata')),
  ),
  on('apps.StatefulSetSpec', (spec) => {
    for (const claim of spec.each('volumeClaimTemplates')) visit(claim.get('metadata'));
  }),
];
