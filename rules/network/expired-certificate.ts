import { atTopLevel, CERTIFICATE, EXPIRED_CERTIFICATE } from '../../src/rule-api/examples.ts';
import { checkEach, defineRule } from '../../src/rule-api/index.ts';
import { onAnyInstallConfig, readBundle } from '../../src/rule-api/install-config.ts';

export const expiredCertificate = defineRule({
  id: 'network/expired-certificate',
  severity: 'warning',
  summary: 'A certificate in the trust bundle has expired.',
  why: 'The installer only checks that each one parses.',
  source: 'openshift/installer pkg/validate/validate.go',
  help: "Replace it with the authority's current certificate, or remove it.",
  effect: {
    outcome: 'stall',
    consequence: 'the nodes reject any mirror or proxy that depends on this certificate.',
    logLine: 'x509: certificate has expired or is not yet valid',
  },
  examples: () => atTopLevel(`additionalTrustBundle: ${EXPIRED_CERTIFICATE}`, `additionalTrustBundle: ${CERTIFICATE}`),
  check: onAnyInstallConfig(({ additionalTrustBundle: bundle }, { assumptions }) => {
    checkEach(readBundle(bundle.text).certificates.entries(), ([index, certificate]) => {
      const end = new Date(certificate?.validTo ?? Number.NaN);
      if (end < assumptions.today)
        bundle.refuse(`has a certificate, its number ${index + 1}, that expired on ${end.toISOString().slice(0, 10)}`, {
          part: 'key',
        });
    });
  }),
});
