import type { Rule } from '../../src/core/rule.ts';
import type { Platform } from '../../src/model/install-config/install-config.ts';
import { isSubdomain, SUBDOMAIN } from '../../src/model/install-config/names.ts';
import { refusal } from './config-rule.ts';
import { atTopLevel } from './examples.ts';

const LONGEST_NAME = 54;
const STARTS_WITH_LETTER: readonly (Platform | undefined)[] = ['azure', 'gcp'];
const WITHOUT_DOTS: readonly (Platform | undefined)[] = ['baremetal', 'nutanix', 'openstack', 'vsphere'];

export const badClusterName: Rule = refusal({
  id: 'install-config/bad-cluster-name',
  summary: "The cluster's name cannot be part of a DNS name on its platform.",
  why: 'The name becomes a part of every host name, and of the names of cloud resources.',
  source: 'openshift/installer pkg/validate/validate.go',
  help: 'Choose a short name of lower-case letters, digits and hyphens.',
  examples: atTopLevel('metadata: {name: My_Cluster}', 'metadata: {name: my-cluster}'),
  check({ metadata }, { expects }, { installConfig }) {
    const { name } = metadata;
    const platform = installConfig?.platform;
    if (!isSubdomain(name.value)) expects(name, false, SUBDOMAIN);
    else if (name.value.length > LONGEST_NAME) expects(name, false, `have at most ${LONGEST_NAME} characters`);
    else if (STARTS_WITH_LETTER.includes(platform))
      expects(name, /^[a-z]/.test(name.value), `start with a letter on ${platform}`);
    else if (WITHOUT_DOTS.includes(platform)) expects(name, !name.value.includes('.'), `have no dot on ${platform}`);
  },
});
