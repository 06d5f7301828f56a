import { checkEach, defineRule, type Field, listed, whereKnown } from '../../src/rule-api/index.ts';
import { bytesOf, document, onValidation, patchedWith, TALOS_REFUSES } from '../../src/rule-api/talos.ts';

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
const isUsed = (field: Field): boolean => field.isSet && field.text !== 'none' && field.value !== 0;
const usesAny = (section: Field, keys: readonly string[]): boolean => keys.some((key) => isUsed(section.get(key)));

function checkSizes(provisioning: Field): void {
  const [least, given] = [provisioning.get('minSize'), provisioning.get('maxSize')];
  if ((bytesOf(least.text) ?? 0) > (bytesOf(given.text) ?? Number.POSITIVE_INFINITY))
    least.refuse('is larger than maxSize', { given });
}

function checkOwnVolume(volume: Field): void {
  const [given, provisioning, filesystem] = [
    volume.get('volumeType'),
    volume.get('provisioning'),
    volume.get('filesystem'),
  ];
  volume.get('name').expect((text) => /^[A-Za-z\d-]{1,34}$/.test(text), 'be at most 34 letters, digits and hyphens');
  given.mustBeOneOf(['partition', 'disk', 'directory']);
  const type = given.text || 'partition';
  if (type === 'directory') {
    checkEach(Object.entries(NOT_FOR_DIRECTORIES), ([section, keys]) => {
      if (usesAny(volume.get(section), keys)) volume.get(section).refuse('is not allowed for a directory', { given });
    });
  }
  if (type !== 'partition' && type !== 'disk') return;
  if (whereKnown(() => !provisioning.get('diskSelector.match').isSet))
    provisioning.get('diskSelector.match').refuse('is missing', { help: REPEAT_IT });
  whereKnown(() => {
    if (type === 'disk') {
      for (const field of SIZING.map((key) => provisioning.get(key)).filter(isUsed))
        field.refuse('is not allowed for a whole disk', { given });
    } else if (usesAny(provisioning, ['minSize', 'maxSize'])) checkSizes(provisioning);
    else provisioning.get('minSize').refuse('is missing, and so is maxSize', { help: REPEAT_IT });
  });
  if (isUsed(filesystem.get('type'))) filesystem.get('type').mustBeOneOf(['xfs', 'ext4']);
  if (filesystem.get('projectQuotaSupport').isTrue && filesystem.get('type').text === 'ext4')
    filesystem.get('projectQuotaSupport').refuse('needs xfs', { given: filesystem.get('type') });
}

export const invalidVolume = defineRule({
  id: 'talos-config/invalid-volume',
  severity: 'error',
  summary: 'A volume has a name, size or file system that its type does not take.',
  why: 'The name becomes a partition label. A partition needs a disk and a size, a whole disk takes no size, and a directory takes neither.',
  source: 'siderolabs/talos pkg/machinery/config/types/block/',
  effect: TALOS_REFUSES,
  help: 'Correct or remove the setting.',
  examples: () =>
    patchedWith(
      (value) => document('UserVolumeConfig', `name: ${value}\nvolumeType: directory`),
      'local_data',
      'local-data',
    ),
  check: onValidation((config) => {
    checkEach(config.machine.get('disks').knownItems, (disk) => {
      checkEach(disk.get('partitions').knownItems.slice(0, -1), (partition) => {
        if (!bytesOf(partition.get('size').text))
          partition.refuse('has no size, which only the last partition may leave out');
      });
    });
    checkEach(config.documents('VolumeConfig'), (volume) => {
      const [name, provisioning] = [volume.get('name'), volume.get('provisioning')];
      name.expect((text) => SYSTEM_VOLUMES.includes(text), `be ${listed(SYSTEM_VOLUMES, 'or')}`);
      if (name.text === 'STATE' && usesAny(provisioning, PROVISIONING)) provisioning.refuse('is not allowed for STATE');
      else checkSizes(provisioning);
    });
    for (const volume of config.documents('ExistingVolumeConfig'))
      volume.get('name').expect((text) => /^[A-Za-z\d-]+$/.test(text), 'be letters, digits and hyphens');
    checkEach(config.documents('UserVolumeConfig', 'RawVolumeConfig', 'SwapVolumeConfig'), (volume) =>
      checkOwnVolume(volume),
    );
  }),
});
