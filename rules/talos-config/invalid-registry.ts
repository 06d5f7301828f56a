import { checkEach, defineRule, whereKnown } from '../../src/rule-api/index.ts';
import { document, onValidation, patchedWith, TALOS_REFUSES } from '../../src/rule-api/talos.ts';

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

export const invalidRegistry = defineRule({
  id: 'talos-config/invalid-registry',
  severity: 'error',
  summary: 'A registry mirror or its TLS settings are malformed.',
  why: 'A mirror is reached over http or https. Unlike the main document, RegistryTLSConfig takes PEM as it is, not in base64.',
  source: 'siderolabs/talos pkg/machinery/config/types/cri/',
  effect: TALOS_REFUSES,
  help: 'Give each mirror an http:// or https:// endpoint.',
  examples: () =>
    patchedWith(
      (value) => document('RegistryMirrorConfig', `name: docker.io\nendpoints: [{url: "${value}"}]`),
      'mirror.example.com',
      'https://mirror.example.com',
    ),
  check: onValidation((config) => {
    const registries = config.machine.get('registries');
    checkEach([...registries.get('mirrors').entries, ...registries.get('config').entries], (entry) => {
      if (!entry.exists) entry.refuse('is empty', { help: 'Fill it in, or remove it.' });
    });
    for (const endpoint of config
      .documents('RegistryMirrorConfig')
      .flatMap((mirror) => mirror.get('endpoints').knownItems))
      endpoint.get('url').expect((url) => /^https?:/i.test(url), 'be an http:// or https:// URL');
    const help = 'Paste the PEM text, with its BEGIN and END lines, as a block scalar.';
    checkEach(config.documents('RegistryTLSConfig'), (tls) => {
      const [ca, identity] = [tls.get('ca'), tls.get('clientIdentity')];
      if (whereKnown(() => ca.isSet && !holdsCertificate(ca.text))) ca.refuse('holds no certificate in PEM', { help });
      if (!identity.exists) return;
      if (whereKnown(() => !holdsCertificate(identity.get('cert').text)))
        identity.get('cert').refuse('holds no certificate in PEM', { help });
      if (!/^-----BEGIN [A-Z\d ]*PRIVATE KEY-----/m.test(identity.get('key').text))
        identity.get('key').refuse('holds no private key in PEM', { help });
    });
  }),
});
