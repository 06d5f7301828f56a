import {
  checkEach,
  defineRule,
  type Field,
  forbidAll,
  pluck,
  relatedTo,
  repeatsAmong,
} from '../../src/rule-api/index.ts';
import { onSpec3 } from './support/checks.ts';
import { cannotRender, NOT_VALID } from './support/effects.ts';
import { entriesOf, storageOf } from './support/entries.ts';
import { withStorage } from './support/examples.ts';
import { checkCleanPath, checkLabel } from './support/formats.ts';

const GUID = /^(?:[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12})?$/i;

/** A partition table holds no more. */
const MOST_PARTITIONS = 128;

type Extent = Record<'first' | 'last', number>;

const isRemoved = (partition: Field): boolean => partition.get('shouldExist').value === false;

function checkPartition(partition: Field): void {
  const [label, guids] = [partition.get('label'), [partition.get('guid'), partition.get('typeGuid')]];
  if (partition.get('number').number === 0 && !label.exists) partition.refuse('needs a label, or a number from 1');
  if (isRemoved(partition))
    forbidAll([label, ...guids, partition.get('startMiB'), partition.get('sizeMiB')], 'on a partition that is removed');
  checkLabel(label, 36, 'a partition');
  label.expect((text) => !text.includes(':'), 'have no colon');
  for (const guid of guids) guid.expect((text) => GUID.test(text), 'be a GUID');
}

function checkIdentities(partitions: readonly Field[]): void {
  const repeats = [
    ...repeatsAmong(pluck(partitions, 'number'), ({ number }) => number || undefined),
    ...repeatsAmong(pluck(partitions, 'label'), ({ value }) => value),
  ];
  for (const [later, first] of repeats)
    later.refuseValue('another partition of this disk has that too', relatedTo(first, 'The other one.'));
  const removed = partitions.find(isRemoved);
  const unnumbered = partitions.find((partition) => partition.get('number').number === 0);
  if (removed && unnumbered)
    unnumbered.refuse('needs a number, since a partition of this disk is removed', {
      given: removed.get('shouldExist'),
    });
}

/** A start of 0 is the first free place, and a size of 0 counts as one mebibyte. */
function checkOverlaps(partitions: readonly Field[]): void {
  const placed = partitions.slice(0, MOST_PARTITIONS).flatMap((partition) => {
    const [start, size] = [partition.get('startMiB'), partition.get('sizeMiB')];
    return start.number !== 0 && size.exists
      ? [{ start, first: start.number, last: start.number + (size.number || 1) - 1 }]
      : [];
  });
  const reaches = (a: Extent, b: Extent): boolean => [a.first, a.last].some((end) => end >= b.first && end <= b.last);
  for (const [index, one] of placed.entries()) {
    const other = placed.slice(0, index).find((earlier) => reaches(one, earlier) || reaches(earlier, one));
    if (other)
      one.start.refuseValue('this partition then overlaps another', relatedTo(other.start, 'That one starts here.'));
  }
}

export const invalidDisk = defineRule({
  id: 'machine-config/invalid-disk',
  severity: 'error',
  summary: 'Ignition refuses a disk or one of its partitions.',
  why: 'A disk needs the full path of its device. Its partitions need a label or a number of their own, and may not overlap.',
  source: 'coreos/ignition config/v3_5/types/{disk,partition}.go',
  effect: cannotRender(NOT_VALID),
  help: 'Correct the disk or the partition.',
  examples: () => ({
    failing: withStorage('disks', 'device: /dev/sdb, partitions: [{sizeMiB: 1024}]'),
    passing: withStorage('disks', 'device: /dev/sdb, partitions: [{label: data, sizeMiB: 1024}]'),
  }),
  check: onSpec3((root) =>
    checkEach(storageOf(root, 'disks'), (disk) => {
      const partitions = entriesOf(disk, 'partitions');
      checkCleanPath(disk.get('device'));
      checkEach(partitions, checkPartition);
      checkIdentities(partitions);
      checkOverlaps(partitions);
    }),
  ),
});
