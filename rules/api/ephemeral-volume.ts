import { API_SERVER, validationOf } from '../../src/rule-api/effects.ts';
import { LONGEST_DOMAIN } from '../../src/rule-api/formats.ts';
import { defineRule, on } from '../../src/rule-api/index.ts';
import { contrast, podWithVolume } from './support/examples.ts';

export const ephemeralVolume = defineRule(API_SERVER, {
  id: 'api/ephemeral-volume',
  summary: 'An ephemeral volume tries to name its claim, or another volume uses that claim.',
  why: 'The claim is named after the pod and the volume, and belongs to the pod. Its template takes only labels and annotations.',
  source: validationOf('core'),
  help: 'Leave all but labels and annotations out of the template, and mount the volume by its own name.',
  examples: () =>
    contrast(
      (metadata) =>
        podWithVolume(
          `ephemeral: {volumeClaimTemplate: {metadata: {${metadata}}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}}`,
        ),
      'name: scratch',
      'labels: {use: scratch}',
    ),
  check: [
    on('core.PersistentVolumeClaimTemplate', (template) => {
      const metadata = template.get('metadata');
      for (const field of metadata.entries) {
        // Only these have a zero that Go cannot tell from "not set". An empty list is set.
        const isZero = field.value === '' || (field.name === 'generation' && field.value === 0);
        if (field.name !== 'labels' && field.name !== 'annotations' && !isZero)
          field.refuse('cannot be set in a claim template');
      }
    }),
    on('core.Pod', (object) => {
      const [name, volumes] = [object.value?.metadata?.name, object.get('spec.volumes').items];
      const generated = new Set(
        volumes.flatMap(({ value }) => (name && value?.ephemeral ? [`${name}-${value.name}`] : [])),
      );
      for (const volume of volumes) {
        if (volume.value?.ephemeral && `${name}-${volume.value.name}`.length > LONGEST_DOMAIN)
          volume
            .get('name')
            .refuseValue(`with the pod's name it makes a claim name of over ${LONGEST_DOMAIN} characters`);
        const claimName = volume.get('persistentVolumeClaim.claimName');
        if (generated.has(claimName.value ?? '')) claimName.refuseValue('that is the claim of an ephemeral volume');
      }
    }),
  ],
});
