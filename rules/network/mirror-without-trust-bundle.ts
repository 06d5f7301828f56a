import type { Rule } from '../../src/core/rule.ts';
import { quote } from '../../src/core/wording.ts';
import { privateMirrors, registryOf } from '../../src/model/install-config/mirrors.ts';
import { prediction } from '../install-config/config-rule.ts';
import { atTopLevel, CERTIFICATE } from '../install-config/examples.ts';

export const mirrorWithoutTrustBundle: Rule = prediction({
  id: 'network/mirror-without-trust-bundle',
  summary: 'Images come from a private mirror, but no certificate authority is added.',
  why: "A private registry's certificate is usually signed by a private authority, which the nodes do not trust.",
  source: 'openshift/installer pkg/asset/ignition/bootstrap/common.go',
  help: "Put the authority's certificate in additionalTrustBundle. If a public authority signed it, suppress this rule.",
  effect: {
    outcome: 'stall',
    consequence: 'the bootstrap node cannot pull the release.',
    logLine: 'x509: certificate signed by unknown authority',
  },
  examples: atTopLevel('', `additionalTrustBundle: ${CERTIFICATE}`, 'aws', {
    top: 'imageDigestSources: [{source: quay.io/a/b, mirrors: [example.com/b]}]',
  }),
  check(config, { fault }) {
    const [mirror] = privateMirrors(config);
    if (mirror && !config.additionalTrustBundle.isSet)
      fault(
        mirror,
        `is on the private registry ${quote(registryOf(mirror.value))}, but there is no additionalTrustBundle`,
      );
  },
});
