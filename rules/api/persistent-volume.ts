import { API_SERVER, validationOf } from '../../src/rule-api/effects.ts';
import { manifest } from '../../src/rule-api/examples.ts';
import { defineRule, on } from '../../src/rule-api/index.ts';
import { contrast } from './support/examples.ts';

export const persistentVolume = defineRule(API_SERVER, {
  id: 'api/persistent-volume',
  summary: 'A PersistentVolume has settings that do not go with its source.',
  why: 'A local volume has to say which node it is on. Recycling the root of a host would wipe it.',
  source: validationOf('core'),
  help: 'Add nodeAffinity to a local volume, or correct the setting.',
  examples: () =>
    contrast(
      (source) =>
        manifest(
          'v1',
          'PersistentVolume',
          `spec: {accessModes: [ReadWriteOnce], capacity: {storage: 1Gi}, ${source}: {path: /mnt/disk}}`,
        ),
      'local',
      'hostPath',
    ),
  check: on('core.PersistentVolumeSpec', (spec) => {
    const { local, hostPath, csi, persistentVolumeReclaimPolicy } = spec.value ?? {};
    if (local) spec.get('nodeAffinity').need('a local volume needs it');
    if (!csi) spec.get('volumeAttributesClassName').forbid('without csi');
    if (persistentVolumeReclaimPolicy === 'Recycle' && /^\/(?:\.?\/)*\.?$/.test(hostPath?.path ?? ''))
      spec.get('persistentVolumeReclaimPolicy').refuseValue('the path is the root of the host');
  }),
});
