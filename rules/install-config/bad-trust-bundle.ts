import { atTopLevel, CERTIFICATE } from '../../src/rule-api/examples.ts';
import { defineRule } from '../../src/rule-api/index.ts';
import { INSTALLER, onInstallConfig, readBundle } from '../../src/rule-api/install-config.ts';
import { KNOWN_RELEASES } from '../../src/rule-api/values.ts';

export const badTrustBundle = defineRule(INSTALLER, {
  id: 'install-config/bad-trust-bundle',
  summary: 'The trust bundle is not a series of PEM certificates.',
  why: 'Text before or between the certificates passes, but anything after the last one fails, even a blank line.',
  source: 'openshift/installer pkg/validate/validate.go',
  help: 'Paste the certificates after "additionalTrustBundle: |", indented, and with nothing after the last END line.',
  releases: KNOWN_RELEASES,
  examples: () => atTopLevel('additionalTrustBundle: /etc/pki/ca.crt', `additionalTrustBundle: ${CERTIFICATE}`),
  check: onInstallConfig(({ additionalTrustBundle: bundle }) => {
    if (!bundle.isSet) return;
    const { certificates, rest } = readBundle(bundle.text);
    const bad = certificates.indexOf(undefined);
    const atKey = { part: 'key' } as const;
    if (certificates.length === 0) bundle.refuse('holds no PEM block', atKey);
    else if (bad >= 0) bundle.refuse(`has no X.509 certificate in its block ${bad + 1}`, atKey);
    else if (rest)
      bundle.refuse(`has ${rest.trim() ? 'text' : 'a blank line'} after its last sound certificate`, atKey);
  }),
});
