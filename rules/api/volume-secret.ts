import { API_SERVER, validationOf } from '../../src/rule-api/effects.ts';
import { DNS_LABEL, DNS_SUBDOMAIN, optional } from '../../src/rule-api/formats.ts';
import { defineRule, type Field, on } from '../../src/rule-api/index.ts';
import { contrast, podWithVolume } from './support/examples.ts';

function needAll<Key extends string>(reference: Field<Partial<Record<Key, string>>>, ...keys: Key[]): void {
  if (reference.isSet) for (const key of keys) reference.entry(key).need('the reference needs it');
}

export const volumeSecret = defineRule(API_SERVER, {
  id: 'api/volume-secret',
  summary: 'A storage driver is given an incomplete reference to its Secret.',
  why: 'A PersistentVolume is in no namespace, so its references name one too.',
  source: validationOf('core'),
  help: 'Give the name of the Secret, and its namespace where that is asked for.',
  examples: () =>
    contrast(
      (secret) => podWithVolume(`csi: {driver: csi.example.com, nodePublishSecretRef: {${secret}}}`),
      '',
      'name: keys',
    ),
  check: [
    on(['core.CinderVolumeSource', 'core.StorageOSVolumeSource', 'core.ISCSIPersistentVolumeSource'], (source) =>
      needAll(source.get('secretRef'), 'name'),
    ),
    on(['core.CinderPersistentVolumeSource', 'core.StorageOSPersistentVolumeSource'], (source) =>
      needAll(source.get('secretRef'), 'name', 'namespace'),
    ),
    on('core.CSIVolumeSource', (csi) => {
      needAll(csi.get('nodePublishSecretRef'), 'name');
      csi.get('nodePublishSecretRef.name').must(optional(DNS_SUBDOMAIN));
    }),
    on('core.CSIPersistentVolumeSource', (csi) => {
      // nodeStageSecretRef is not checked.
      for (const key of [
        'controllerPublishSecretRef',
        'controllerExpandSecretRef',
        'nodePublishSecretRef',
        'nodeExpandSecretRef',
      ] as const) {
        const reference = csi.get(key);
        needAll(reference, 'name', 'namespace');
        reference.get('name').must(optional(DNS_SUBDOMAIN));
        reference.get('namespace').must(optional(DNS_LABEL));
      }
    }),
  ],
});
