import type { Rule } from '../../src/core/rule.ts';
import { listed } from '../../src/core/wording.ts';
import type { Field } from '../../src/sources/talos/config/field.ts';
import { bytesOf } from '../../src/sources/talos/go/units.ts';
import { document, patchedWith } from './examples.ts';
import { TALOS_REFUSES, type Verdicts, validating } from './verdicts.ts';

const SYSTEM_VOLUMES = ['STATE', 'EPHEMERAL', 'IMAGECACHE'];
const REPEAT_IT = 'Set it. A patch of this document must repeat it, or the earlier value is lost.';
const SIZING = ['minSize', 'maxSize', 'grow'];
const PROVISIONING = ['diskSelector.match', ...SIZING];

/** The keys that make a section count, for each section that a directory cannot have. */
const NOT_FOR_DIRECTORIES = {
  provisioning: PROVISIONING,
  encryption: ['provider', 'keys'],
  filesystem: ['type', 'projectQuotaSupport'],
};

/** A boolean counts even when it is false. */
const isUsed = (field: Field): boolean => (field.isSet && field.text !== 'none') || field.text === 'false';
const usesAny = (section: Field, keys: readonly string[]): boolean => keys.some((key) => isUsed(section.at(key)));

function checkSizes(provisioning: Field, { refuse }: Verdicts): void {
  const [least, given] = [provisioning.at('minSize'), provisioning.at('maxSize')];
  if ((bytesOf(least.text) ?? 0) > (bytesOf(given.text) ?? Number.POSITIVE_INFINITY))
    refuse(least, 'is larger than maxSize', { given });
}

function checkOwnVolume(volume: Field, verdicts: Verdicts): void {
  const { refuse, demand, allowOneOf } = verdicts;
  const [given, provisioning, filesystem] = [
    volume.at('volumeType'),
    volume.at('provisioning'),
    volume.at('filesystem'),
  ];
  demand(volume.at('name'), (text) => /^[A-Za-z\d-]{1,34}$/.test(text), 'at most 34 letters, digits and hyphens');
  allowOneOf(given, ['partition', 'disk', 'directory']);
  const type = given.text || 'partition';
  if (type === 'directory') {
    for (const [section, keys] of Object.entries(NOT_FOR_DIRECTORIES))
      if (usesAny(volume.at(section), keys)) refuse(volume.at(section), 'is not allowed for a directory', { given });
  }
  if (type !== 'partition' && type !== 'disk') return;
  if (!provisioning.at('diskSelector.match').isSet)
    refuse(provisioning.at('diskSelector.match'), 'is missing', { help: REPEAT_IT });
  if (type === 'disk') {
    for (const field of SIZING.map((key) => provisioning.at(key)).filter(isUsed))
      refuse(field, 'is not allowed for a whole disk', { given });
  } else if (usesAny(provisioning, ['minSize', 'maxSize'])) checkSizes(provisioning, verdicts);
  else refuse(provisioning.at('minSize'), 'is missing, and so is maxSize', { help: REPEAT_IT });
  if (isUsed(filesystem.at('type'))) allowOneOf(filesystem.at('type'), ['xfs', 'ext4']);
  if (filesystem.at('projectQuotaSupport').isTrue && filesystem.at('type').text === 'ext4')
    refuse(filesystem.at('projectQuotaSupport'), 'needs xfs', { given: filesystem.at('type') });
}

export const invalidVolume: Rule = {
  id: 'talos-config/invalid-volume',
  severity: 'error',
  summary: 'A volume has a name, size or file system that its type does not take.',
  why: 'The name becomes a partition label. A partition needs a disk and a size, a whole disk takes no size, and a directory takes neither.',
  source: 'siderolabs/talos pkg/machinery/config/types/block/',
  effect: TALOS_REFUSES,
  help: 'Correct or remove the setting.',
  examples: patchedWith(
    (value) => document('UserVolumeConfig', `name: ${value}\nvolumeType: directory`),
    'local_data',
    'local-data',
  ),
  check: validating((config, verdicts) => {
    const { refuse, demand } = verdicts;
    for (const disk of config.machine.at('disks').items)
      for (const partition of disk.at('partitions').items.slice(0, -1))
        if (!bytesOf(partition.at('size').text))
          refuse(partition, 'has no size, which only the last partition may leave out');
    for (const volume of config.documents('VolumeConfig')) {
      const [name, provisioning] = [volume.at('name'), volume.at('provisioning')];
      demand(name, (text) => SYSTEM_VOLUMES.includes(text), listed(SYSTEM_VOLUMES, 'or'));
      if (name.text === 'STATE' && usesAny(provisioning, PROVISIONING))
        refuse(provisioning, 'is not allowed for STATE');
      else checkSizes(provisioning, verdicts);
    }
    for (const volume of config.documents('ExistingVolumeConfig'))
      demand(volume.at('name'), (text) => /^[A-Za-z\d-]+$/.test(text), 'letters, digits and hyphens');
    for (const volume of config.documents('UserVolumeConfig', 'RawVolumeConfig', 'SwapVolumeConfig'))
      checkOwnVolume(volume, verdicts);
  }),
};
