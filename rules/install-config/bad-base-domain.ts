import { atTopLevel } from '../../src/rule-api/examples.ts';
import { defineRule } from '../../src/rule-api/index.ts';
import {
  INSTALLER,
  isSubdomain,
  LONGEST_DOMAIN,
  onInstallConfig,
  SUBDOMAIN,
} from '../../src/rule-api/install-config.ts';
import { KNOWN_RELEASES } from '../../src/rule-api/values.ts';

export const badBaseDomain = defineRule(INSTALLER, {
  id: 'install-config/bad-base-domain',
  summary: 'The base domain is not a DNS name.',
  why: 'Every record of the cluster lies under NAME.BASEDOMAIN, which has to fit in 253 characters.',
  source: 'openshift/installer pkg/types/validation/installconfig.go',
  help: 'Write a lower-case domain, such as example.com.',
  releases: KNOWN_RELEASES,
  examples: () => atTopLevel('baseDomain: https://example.com', 'baseDomain: example.com'),
  check: onInstallConfig(({ baseDomain, metadata }) => {
    const domain = baseDomain.text.replace(/\.$/, '');
    if (domain.length <= LONGEST_DOMAIN && !isSubdomain(domain)) baseDomain.refuseValue(`it must ${SUBDOMAIN}`);
    else
      baseDomain.expect(
        () => `${metadata.get('name').text}.${domain}`.length <= LONGEST_DOMAIN,
        `fit in ${LONGEST_DOMAIN} characters together with the cluster's name`,
      );
  }),
});
