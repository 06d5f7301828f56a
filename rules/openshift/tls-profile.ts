import { defineRule, type Field, listed } from '../../src/rule-api/index.ts';
import { isIn } from '../../src/rule-api/values.ts';
import { config, contrast } from './support/examples.ts';
import { onObject } from './support/fields.ts';
import { ADMISSION, pluginOf } from './support/presets.ts';

const TYPES = ['Old', 'Intermediate', 'Modern', 'Custom'];
const HTTP2_CIPHERS = ['ECDHE-RSA-AES128-GCM-SHA256', 'ECDHE-ECDSA-AES128-GCM-SHA256'];

const TOO_EARLY = 'the API server takes TLS 1.3 as its minimum only from OpenShift 4.19';

function checkCustom(custom: Field, takesTls13: boolean): void {
  const [ciphers, version] = [custom.get('ciphers'), custom.get('minTLSVersion')];
  if (version.text !== 'VersionTLS13') {
    if (!ciphers.items.some(({ text }) => HTTP2_CIPHERS.includes(text)))
      ciphers.refuse(`needs ${listed(HTTP2_CIPHERS, 'or')}, for HTTP/2`, { given: version });
  } else if (takesTls13) ciphers.forbid('with TLS 1.3, whose ciphers are fixed');
  else version.refuseValue(TOO_EARLY);
}

export const tlsProfile = defineRule(ADMISSION, {
  id: 'openshift/tls-profile',
  summary: 'The API server cannot use its TLS security profile.',
  why: 'The type needs the block of the same name, even an empty one. A custom profile has to leave HTTP/2 a cipher.',
  source: pluginOf('apiserver'),
  help: 'Write the type with its block, such as {type: Intermediate, intermediate: {}}.',
  examples: () => contrast((block) => config('APIServer', `tlsSecurityProfile: {type: Old${block}}`), '', ', old: {}'),
  check: onObject('APIServer.config.openshift.io', (object, { release }) => {
    const profile = object.get('spec.tlsSecurityProfile');
    const [type, takesTls13] = [profile.get('type'), isIn(release, { from: '4.19' })];
    if (TYPES.some((name) => profile.get(name.toLowerCase()).exists)) type.need('a profile is given');
    if (!TYPES.includes(type.text)) return;
    const block = profile.get(type.text.toLowerCase());
    if (type.text === 'Modern' && !takesTls13) type.refuseValue(TOO_EARLY, { help: 'Use the Intermediate profile.' });
    else if (!block.exists) block.need(`the type is ${type.text}`);
    else if (type.text === 'Custom') checkCustom(block, takesTls13);
  }),
});
