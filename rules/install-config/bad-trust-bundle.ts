import type { Rule } from '../../src/core/rule.ts';
import { readBundle } from '../../src/model/install-config/certificates.ts';
import { EVERY_RELEASE, refusal } from './config-rule.ts';
import { atTopLevel, CERTIFICATE } from './examples.ts';

export const badTrustBundle: Rule = refusal({
  id: 'install-config/bad-trust-bundle',
  summary: 'The trust bundle is not a series of PEM certificates.',
  why: 'Text before or between the certificates passes, but anything after the last one fails, even a blank line.',
  source: 'openshift/installer pkg/validate/validate.go',
  help: 'Paste the certificates after "additionalTrustBundle: |", indented, and with nothing after the last END line.',
  releases: EVERY_RELEASE,
  examples: atTopLevel('additionalTrustBundle: /etc/pki/ca.crt', `additionalTrustBundle: ${CERTIFICATE}`),
  check({ additionalTrustBundle: bundle }, { fault }) {
    if (!bundle.isSet) return;
    const { certificates, rest } = readBundle(bundle.value);
    const bad = certificates.indexOf(undefined);
    const atKey = { part: 'key' } as const;
    if (certificates.length === 0) fault(bundle, 'holds no PEM block', atKey);
    else if (bad >= 0) fault(bundle, `has no X.509 certificate in its block ${bad + 1}`, atKey);
    else if (rest)
      fault(bundle, `has ${rest.trim() ? 'text' : 'a blank line'} after its last sound certificate`, atKey);
  },
});
