import { API_SERVER, validationOf } from '../../src/rule-api/effects.ts';
import { between, longest, matching, NOT_EMPTY, notMatching } from '../../src/rule-api/formats.ts';
import { defineRule, exactlyOne, type FieldOf, type Format, formats, on, pick } from '../../src/rule-api/index.ts';
import { contrast, podWithVolume } from './support/examples.ts';

const ISCSI_NAME = matching(
  /^iqn\.\d{4}-\d\d\.[A-Za-z0-9.-]+:[^,;*&$|\s]+$|^eui.[A-Za-z0-9]{16}$|^naa.[A-Za-z0-9]{32}$/,
  'be an iSCSI name such as iqn.2024-01.com.example:storage',
);
const HOSTS_AND_PORTS: Format<string> = (list) =>
  list.split(',').every((pair) => /^(?:\[[^[\]]*\]|[^:[\]]*):[^:[\]]*$/.test(pair))
    ? undefined
    : 'be host:port pairs with commas between them';
const NOT_RESERVED = notMatching(
  /^(?:[^/]*\.)?(?:kubernetes|k8s)\.io(?:\/|$)/i,
  'not be under kubernetes.io or k8s.io',
);
const LONGEST_ISCSI_INTERFACE = 64;

function checkInterface(name: string | undefined, iscsi: FieldOf<'core.ISCSIVolumeSource'>): void {
  if (
    iscsi.value?.initiatorName !== undefined &&
    `${name}:${iscsi.value.targetPortal}`.length > LONGEST_ISCSI_INTERFACE
  )
    iscsi
      .get('targetPortal')
      .refuseValue(
        `with an initiatorName, it and the volume's name must fit in ${LONGEST_ISCSI_INTERFACE - 1} characters`,
      );
}

export const volumeSource = defineRule(API_SERVER, {
  id: 'api/volume-source',
  summary: 'A storage driver is given settings that it cannot use.',
  why: 'The server knows the forms of iSCSI names, Azure disk addresses and the like, and which settings need each other.',
  source: validationOf('core'),
  help: 'Correct the setting.',
  examples: () =>
    contrast(
      (name) => podWithVolume(`iscsi: {targetPortal: 10.0.0.5, lun: 0, iqn: "${name}"}`),
      'storage',
      'iqn.2024-01.com.example:storage',
    ),
  check: [
    on(['core.ISCSIVolumeSource', 'core.ISCSIPersistentVolumeSource'], (iscsi) => {
      iscsi.get('iqn').must(ISCSI_NAME);
      iscsi.get('initiatorName').must(ISCSI_NAME);
      if (iscsi.value?.chapAuthDiscovery || iscsi.value?.chapAuthSession) iscsi.get('secretRef').need('CHAP needs it');
    }),
    on('core.Volume', (volume) => checkInterface(volume.value?.name, volume.get('iscsi'))),
    on('core.PersistentVolume', (volume) => checkInterface(volume.value?.metadata?.name, volume.get('spec.iscsi'))),
    on('core.FCVolumeSource', (channel) => {
      exactlyOne(channel, pick(channel, 'targetWWNs', 'wwids'));
      if (!channel.get('targetWWNs').isSet) return;
      channel.get('lun').need('targetWWNs needs it');
      channel.get('lun').must(between(0, 255));
    }),
    on('core.AzureDiskVolumeSource', (disk) => {
      const start = disk.value?.kind === 'Managed' ? '/subscriptions/' : 'https://';
      disk
        .get('diskURI')
        .must((uri) => (uri.startsWith(start) ? undefined : `start with "${start}" for this kind of disk`), {
          given: disk.get('kind'),
        });
    }),
    formats('core.AzureFilePersistentVolumeSource', { secretNamespace: NOT_EMPTY }),
    on('core.FlockerVolumeSource', (flocker) => exactlyOne(flocker, pick(flocker, 'datasetName', 'datasetUUID'))),
    formats('core.FlockerVolumeSource', { datasetName: notMatching(/\//, 'not hold "/"') }),
    formats('core.QuobyteVolumeSource', { registry: HOSTS_AND_PORTS, tenant: longest(64) }),
    on(['core.FlexVolumeSource', 'core.FlexPersistentVolumeSource'], (flex) => {
      for (const option of flex.get('options').entries) option.key.must(NOT_RESERVED);
    }),
  ],
});
