import { checkEach, defineRule, type Field } from '../../src/rule-api/index.ts';
import { own } from '../../src/rule-api/values.ts';
import { onSpec3 } from './support/checks.ts';
import { cannotRender, NOT_VALID } from './support/effects.ts';
import { storageOf } from './support/entries.ts';
import { withStorage } from './support/examples.ts';
import { checkCleanPath, checkLabel } from './support/formats.ts';

/** With the longest label of each. */
const FORMATS: Readonly<Record<string, number>> = { ext4: 16, btrfs: 256, xfs: 12, swap: 15, vfat: 11 };

const NEED_FORMAT = ['path', 'label', 'uuid', 'wipeFilesystem', 'options', 'mountOptions'];

function checkFilesystem(filesystem: Field, spec: number): void {
  const [format, path] = [filesystem.get('format'), filesystem.get('path')];
  checkCleanPath(filesystem.get('device'));
  if (path.isSet) checkCleanPath(path);
  const setting = NEED_FORMAT.map((key) => filesystem.get(key)).find(({ isSet, value }) => isSet && value !== false);
  if (setting) format.need(`${setting.name} is set`);
  format.mustBeOneOf([...Object.keys(FORMATS), ...(spec >= 3 ? ['none'] : [])]);
  checkLabel(filesystem.get('label'), own(FORMATS, format.text) ?? Infinity, format.text);
}

export const invalidFilesystem = defineRule({
  id: 'machine-config/invalid-filesystem',
  severity: 'error',
  summary: 'Ignition refuses a file system.',
  why: 'A file system needs the full path of its device, and a format as soon as anything else is set. Each format limits the length of a label.',
  source: 'coreos/ignition config/v3_5/types/filesystem.go',
  effect: cannotRender(NOT_VALID),
  help: 'Correct the file system.',
  examples: () => ({
    failing: withStorage('filesystems', 'device: /dev/sdb, format: xfs, label: container-storage'),
    passing: withStorage('filesystems', 'device: /dev/sdb, format: xfs, label: containers'),
  }),
  check: onSpec3((root, spec, { isNewer }) => {
    // The experimental spec has formats that need no device.
    if (!isNewer) checkEach(storageOf(root, 'filesystems'), (filesystem) => checkFilesystem(filesystem, spec));
  }),
});
