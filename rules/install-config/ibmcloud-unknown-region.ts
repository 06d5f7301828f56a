import { inPlatform } from '../../src/rule-api/examples.ts';
import { defineRule } from '../../src/rule-api/index.ts';
import { INSTALLER, onPlatform } from '../../src/rule-api/install-config.ts';

const REGIONS = ['au-syd', 'br-sao', 'ca-tor', 'eu-de', 'eu-es', 'eu-gb', 'jp-osa', 'jp-tok', 'us-east', 'us-south'];

export const ibmcloudUnknownRegion = defineRule(INSTALLER, {
  id: 'install-config/ibmcloud-unknown-region',
  summary: 'The installer does not know the IBM Cloud region.',
  why: 'Until 4.18 it had its own list. Later releases ask the cloud.',
  source: 'openshift/installer pkg/types/ibmcloud/validation/platform.go',
  help: 'Name a VPC region, such as eu-de.',
  releases: { from: '4.16', to: '4.18' },
  examples: () => inPlatform('ibmcloud', 'region: frankfurt', 'region: eu-de', { release: '4.18' }),
  check: onPlatform('ibmcloud', ({ platform }) => {
    platform.get('ibmcloud.region').mustBeOneOf(REGIONS);
  }),
});
