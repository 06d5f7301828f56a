import type { Rule } from '../../src/core/rule.ts';
import { readBundle } from '../../src/model/install-config/certificates.ts';
import { prediction } from '../install-config/config-rule.ts';
import { atTopLevel, CERTIFICATE, EXPIRED_CERTIFICATE } from '../install-config/examples.ts';

export const expiredCertificate: Rule = prediction({
  id: 'network/expired-certificate',
  summary: 'A certificate in the trust bundle has expired.',
  why: 'The installer only checks that each one parses.',
  source: 'openshift/installer pkg/validate/validate.go',
  help: "Replace it with the authority's current certificate, or remove it.",
  effect: {
    outcome: 'stall',
    consequence: 'the nodes reject any mirror or proxy that depends on this certificate.',
    logLine: 'x509: certificate has expired or is not yet valid',
  },
  examples: atTopLevel(`additionalTrustBundle: ${EXPIRED_CERTIFICATE}`, `additionalTrustBundle: ${CERTIFICATE}`),
  check({ additionalTrustBundle: bundle }, { fault }, { assumptions }) {
    for (const [index, certificate] of readBundle(bundle.value).certificates.entries()) {
      const end = new Date(certificate?.validTo ?? Number.NaN);
      if (end < assumptions.today)
        fault(bundle, `has a certificate, its number ${index + 1}, that expired on ${end.toISOString().slice(0, 10)}`, {
          part: 'key',
        });
    }
  },
});
