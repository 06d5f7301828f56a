import type { Rule } from '../../src/core/rule.ts';
import { document, patchedWith } from './examples.ts';
import { TALOS_REFUSES, validating } from './verdicts.ts';

function holdsCertificate(text: string): boolean {
  const { X509Certificate } = process.getBuiltinModule('node:crypto');
  return text.split(/^(?=-----BEGIN CERTIFICATE-----)/m).some((block) => {
    try {
      return new X509Certificate(block).raw.length > 0;
    } catch {
      return false;
    }
  });
}

export const invalidRegistry: Rule = {
  id: 'talos-config/invalid-registry',
  severity: 'error',
  summary: 'A registry mirror or its TLS settings are malformed.',
  why: 'A mirror is reached over http or https. Unlike the main document, RegistryTLSConfig takes PEM as it is, not in base64.',
  source: 'siderolabs/talos pkg/machinery/config/types/cri/',
  effect: TALOS_REFUSES,
  help: 'Give each mirror an http:// or https:// endpoint.',
  examples: patchedWith(
    (value) => document('RegistryMirrorConfig', `name: docker.io\nendpoints: [{url: "${value}"}]`),
    'mirror.example.com',
    'https://mirror.example.com',
  ),
  check: validating((config, { refuse, demand }) => {
    const registries = config.machine.at('registries');
    for (const entry of [...registries.at('mirrors').entries, ...registries.at('config').entries])
      if (!entry.exists) refuse(entry, 'is empty', { help: 'Fill it in, or remove it.' });
    for (const endpoint of config.documents('RegistryMirrorConfig').flatMap((mirror) => mirror.at('endpoints').items))
      demand(endpoint.at('url'), (url) => /^https?:/i.test(url), 'an http:// or https:// URL');
    const help = 'Paste the PEM text, with its BEGIN and END lines, as a block scalar.';
    for (const tls of config.documents('RegistryTLSConfig')) {
      const [ca, identity] = [tls.at('ca'), tls.at('clientIdentity')];
      if (ca.isSet && !holdsCertificate(ca.text)) refuse(ca, 'holds no certificate in PEM', { help });
      if (!identity.exists) continue;
      if (!holdsCertificate(identity.at('cert').text))
        refuse(identity.at('cert'), 'holds no certificate in PEM', { help });
      if (!/^-----BEGIN [A-Z\d ]*PRIVATE KEY-----/m.test(identity.at('key').text))
        refuse(identity.at('key'), 'holds no private key in PEM', { help });
    }
  }),
};
