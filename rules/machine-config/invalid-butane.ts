import { checkEach, defineRule, type Field, fieldAt, needAll, onCluster } from '../../src/rule-api/index.ts';
import { own } from '../../src/rule-api/values.ts';
import { type ButaneVersion, butaneVersionOf, VARIANTS } from './support/butane-versions.ts';
import { onIgnition } from './support/checks.ts';
import { BUTANE_REFUSES } from './support/effects.ts';
import { dropinsOf, entriesOf, resourcesIn, sourcesOf, storageOf, unitsOf } from './support/entries.ts';
import { butaneFile } from './support/examples.ts';

const LAYOUTS = ['aarch64', 'ppc64le', 'x86_64'];

/** With the disks that each takes. */
const S390X_DISKS: Readonly<Record<string, RegExp>> = {
  's390x-eckd': /\/dev\/dasd[a-z]$/,
  's390x-zfcp': /\/dev\/sd[a-z]$/,
};

function checkVersion(root: Field): void {
  const [variant, version] = [root.get('variant'), root.get('version')];
  const known = own(VARIANTS, variant.text);
  variant.need();
  variant.mustBeOneOf(Object.keys(VARIANTS));
  if (known) version.refuseValue(`it must be a version of this variant, such as ${known.major}.${known.last}.0`);
}

function checkOneOf(fields: readonly Field[]): void {
  const [first, second] = fields.filter(({ exists }) => exists);
  second?.refuse(`cannot be set together with ${first?.name}`);
}

function checkMountUnit(filesystem: Field, { variant, minor }: ButaneVersion): void {
  const [format, path] = [filesystem.get('format'), filesystem.get('path')];
  if (!filesystem.get('withMountUnit').isTrue) return;
  needAll(format.text === 'swap' ? [] : [format, path], 'with_mount_unit is true');
  if (variant === 'fcos' && minor >= 6 && path.isSet)
    path.expect((text) => /^\/(?:etc|var)(?:\/|$)/.test(text), 'lie under /etc or /var to get a mount unit');
}

function checkBootDevice(device: Field, fcos: number): void {
  const [layout, mirrors, luks] = [device.get('layout'), device.get('mirror.devices'), device.get('luks')];
  const [isS390x, disk] = [layout.text.startsWith('s390x'), own(S390X_DISKS, layout.text)];
  const [cex, hasPin] = [luks.get('cex.enabled'), luks.get('tang').isSet || luks.get('tpm2').isTrue];
  layout.mustBeOneOf(fcos >= 6 ? [...LAYOUTS, ...Object.keys(S390X_DISKS), 's390x-virt'] : LAYOUTS);
  if (mirrors.items.length === 1) mirrors.refuse('needs at least two devices');
  if (fcos < 6) return;
  if (isS390x) mirrors.forbid('on s390x');
  if (disk) luks.get('device').expect((text) => disk.test(text), `be a whole disk of the layout ${layout.text}`);
  if (cex.isTrue && (hasPin || !isS390x)) cex.refuse('needs an s390x layout, and neither tang nor tpm2');
  if (fcos < 7) return;
  if (mirrors.isSet) layout.need('the boot device is mirrored');
  if (!hasPin && !cex.isTrue) luks.get('device').forbid('without tang, tpm2 or cex');
}

function checkSugar(root: Field, version: ButaneVersion): void {
  const units = unitsOf(root).flatMap((unit) => [unit, ...dropinsOf(unit)]);
  checkEach(resourcesIn(root), (resource) => checkOneOf(sourcesOf(resource)));
  checkEach(units, (unit) => checkOneOf([unit.get('contents'), unit.get('contentsLocal')]));
  checkEach(storageOf(root, 'filesystems'), (filesystem) => checkMountUnit(filesystem, version));
  for (const tree of storageOf(root, 'trees')) tree.get('local').need();
  for (const user of entriesOf(root, 'grub.users'))
    needAll([user.get('name'), user.get('passwordHash')], 'GRUB needs it');
  checkBootDevice(root.get('bootDevice'), version.fcos ?? 0);
}

export const invalidButane = defineRule({
  id: 'machine-config/invalid-butane',
  severity: 'error',
  summary: "Butane refuses its version, or one of the fields that it adds to Ignition's.",
  why: 'Butane checks its own fields before it translates a config. The files that local and trees name are not looked for.',
  source: 'coreos/butane base/v0_7/validate.go, config/fcos/v1_7/validate.go',
  effect: BUTANE_REFUSES,
  help: 'Correct the field.',
  examples: () => ({
    failing: butaneFile('storage: {files: [{path: /etc/demo, contents: {inline: hello, local: demo}}]}'),
    passing: butaneFile('storage: {files: [{path: /etc/demo, contents: {inline: hello}}]}'),
  }),
  check: [
    onCluster('ignition', ({ ignitionFiles = [] }, report) => {
      for (const { language, config } of ignitionFiles)
        if (language === 'butane' && config && !butaneVersionOf(config.value)) checkVersion(fieldAt(report, config));
    }),
    onIgnition((root, { butane }) => butane && checkSugar(root, butane)),
  ],
});
