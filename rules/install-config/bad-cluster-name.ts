import { atTopLevel } from '../../src/rule-api/examples.ts';
import { defineRule } from '../../src/rule-api/index.ts';
import {
  INSTALLER,
  isSubdomain,
  onInstallConfig,
  type Platform,
  SUBDOMAIN,
} from '../../src/rule-api/install-config.ts';

const LONGEST_NAME = 54;
const STARTS_WITH_LETTER: readonly (Platform | undefined)[] = ['azure', 'gcp'];
const WITHOUT_DOTS: readonly (Platform | undefined)[] = ['baremetal', 'nutanix', 'openstack', 'vsphere'];

export const badClusterName = defineRule(INSTALLER, {
  id: 'install-config/bad-cluster-name',
  summary: "The cluster's name cannot be part of a DNS name on its platform.",
  why: 'The name becomes a part of every host name, and of the names of cloud resources.',
  source: 'openshift/installer pkg/validate/validate.go',
  help: 'Choose a short name of lower-case letters, digits and hyphens.',
  examples: () => atTopLevel('metadata: {name: My_Cluster}', 'metadata: {name: my-cluster}'),
  check: onInstallConfig(({ metadata }, { installConfig }) => {
    const { name } = metadata.fields;
    const platform = installConfig?.platform;
    if (!isSubdomain(name.text)) name.refuseValue(`it must ${SUBDOMAIN}`);
    else if (name.text.length > LONGEST_NAME) name.refuseValue(`it must have at most ${LONGEST_NAME} characters`);
    else if (STARTS_WITH_LETTER.includes(platform))
      name.expect((text) => /^[a-z]/.test(text), `start with a letter on ${platform}`);
    else if (WITHOUT_DOTS.includes(platform)) name.expect((text) => !text.includes('.'), `have no dot on ${platform}`);
  }),
});
