import { type Check, type Metadata, on, onMetadata } from '../../../src/rule-api/index.ts';

/** Visits the metadata of each object, and of each template or object in one. */
export const onAllMetadata = (visit: (metadata: Metadata) => void): Check[] => [
  onMetadata(['own', 'embedded'], visit),
  on(['core.PodTemplateSpec', 'core.PersistentVolumeClaimTemplate', 'batch.JobTemplateSpec'], (template) =>
    visit(template.get('metadata')),
  ),
  on('apps.StatefulSetSpec', (spec) => {
    for (const claim of spec.get('volumeClaimTemplates').items) visit(claim.get('metadata'));
  }),
];
