import { atTopLevel, CERTIFICATE } from '../../src/rule-api/examples.ts';
import { defineRule, quote } from '../../src/rule-api/index.ts';
import { onAnyInstallConfig, privateMirrors, registryOf } from '../../src/rule-api/install-config.ts';

export const mirrorWithoutTrustBundle = defineRule({
  id: 'network/mirror-without-trust-bundle',
  severity: 'warning',
  summary: 'Images come from a private mirror, but no certificate authority is added.',
  why: "A private registry's certificate is usually signed by a private authority, which the nodes do not trust.",
  source: 'openshift/installer pkg/asset/ignition/bootstrap/common.go',
  help: "Put the authority's certificate in additionalTrustBundle. If a public authority signed it, suppress this rule.",
  effect: {
    outcome: 'stall',
    consequence: 'the bootstrap node cannot pull the release.',
    logLine: 'x509: certificate signed by unknown authority',
  },
  examples: () =>
    atTopLevel('', `additionalTrustBundle: ${CERTIFICATE}`, 'aws', {
      top: 'imageDigestSources: [{source: quay.io/a/b, mirrors: [example.com/b]}]',
    }),
  check: onAnyInstallConfig((config) => {
    const [mirror] = privateMirrors(config);
    if (mirror && !config.additionalTrustBundle.isSet)
      mirror.refuse(
        `is on the private registry ${quote(registryOf(mirror.text))}, but there is no additionalTrustBundle`,
      );
  }),
});
