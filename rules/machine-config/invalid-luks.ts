import { checkEach, defineRule, type Field, needAll } from '../../src/rule-api/index.ts';
import { parseJson } from '../../src/rule-api/values.ts';
import { onSpec3 } from './support/checks.ts';
import { cannotRender, NOT_VALID } from './support/effects.ts';
import { entriesOf, sourcesOf, storageOf } from './support/entries.ts';
import { withStorage } from './support/examples.ts';
import { checkCleanPath, checkLabel } from './support/formats.ts';
import { isHttpUrl } from './support/source-url.ts';

const PINS = ['tpm2', 'tang', 'sss'];

const hasUsualPins = (clevis: Field): boolean =>
  clevis.get('tang').isSet || clevis.get('tpm2').isTrue || clevis.get('threshold').number !== 0;

function checkTang(server: Field): void {
  const [url, advertisement] = [server.get('url'), server.get('advertisement')];
  if (!isHttpUrl(url.text)) url.refuse('must be an http: or https: URL');
  server.get('thumbprint').need();
  if (advertisement.isSet && parseJson(advertisement.text) === undefined) advertisement.refuse('is not JSON');
}

function checkCustomPin(clevis: Field, spec: number): void {
  const custom = clevis.get('custom');
  const [pin, config] = [custom.get('pin'), custom.get('config')];
  if (pin.isSet || config.isSet || (spec >= 3 && custom.get('needsNetwork').isTrue))
    needAll([pin, config], 'a custom pin needs it');
  if (spec < 6) pin.mustBeOneOf(PINS);
  if ((spec >= 3 ? pin.isSet : custom.exists) && hasUsualPins(clevis))
    custom.refuse('cannot be set together with tpm2, tang or threshold');
}

function checkVolume(volume: Field, spec: number): void {
  const [clevis, cex] = [volume.get('clevis'), volume.get('cex.enabled')];
  volume.get('name').expect((name) => !name.includes('/'), 'have no slash');
  checkCleanPath(volume.get('device'));
  checkLabel(volume.get('label'), 47, 'a LUKS volume');
  checkEach(entriesOf(clevis, 'tang'), checkTang);
  checkCustomPin(clevis, spec);
  const hasKey = sourcesOf(volume.get('keyFile')).some(({ isSet }) => isSet);
  if (cex.isTrue && (hasKey || hasUsualPins(clevis) || clevis.get('custom.pin').isSet))
    cex.refuse('cannot be true together with clevis or a key file');
}

export const invalidLuks = defineRule({
  id: 'machine-config/invalid-luks',
  severity: 'error',
  summary: 'Ignition refuses an encrypted volume.',
  why: 'A volume needs its device, a Tang server its URL and thumbprint, and the ways of unlocking do not all go together.',
  source: 'coreos/ignition config/v3_5/types/{luks,clevis,tang}.go',
  effect: cannotRender(NOT_VALID),
  help: 'Correct the volume.',
  examples: () => ({
    failing: withStorage('luks', 'name: data, clevis: {tpm2: true}'),
    passing: withStorage('luks', 'name: data, device: /dev/sdb, clevis: {tpm2: true}'),
  }),
  check: onSpec3((root, spec) => {
    checkEach(storageOf(root, 'luks'), (volume) => checkVolume(volume, spec));
    checkEach(entriesOf(root, 'bootDevice.luks.tang'), checkTang);
  }),
});
