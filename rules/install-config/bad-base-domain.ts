import type { Rule } from '../../src/core/rule.ts';
import { isSubdomain, LONGEST_DOMAIN, SUBDOMAIN } from '../../src/model/install-config/names.ts';
import { EVERY_RELEASE, refusal } from './config-rule.ts';
import { atTopLevel } from './examples.ts';

export const badBaseDomain: Rule = refusal({
  id: 'install-config/bad-base-domain',
  summary: 'The base domain is not a DNS name.',
  why: 'Every record of the cluster lies under NAME.BASEDOMAIN, which has to fit in 253 characters.',
  source: 'openshift/installer pkg/types/validation/installconfig.go',
  help: 'Write a lower-case domain, such as example.com.',
  releases: EVERY_RELEASE,
  examples: atTopLevel('baseDomain: https://example.com', 'baseDomain: example.com'),
  check({ baseDomain, metadata }, { expects }) {
    const domain = baseDomain.value.replace(/\.$/, '');
    if (domain.length <= LONGEST_DOMAIN && !isSubdomain(domain)) expects(baseDomain, false, SUBDOMAIN);
    else
      expects(
        baseDomain,
        `${metadata.name.value}.${domain}`.length <= LONGEST_DOMAIN,
        `fit in ${LONGEST_DOMAIN} characters together with the cluster's name`,
      );
  },
});
