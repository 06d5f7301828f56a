import type { Rule } from '../../src/core/rule.ts';
import { refusal } from './config-rule.ts';
import { inPlatform } from './examples.ts';

export const ibmcloudBadNetwork: Rule = refusal({
  id: 'install-config/ibmcloud-bad-network',
  summary: 'An existing VPC is named only in part.',
  why: 'Its name and both lists of subnets come together.',
  source: 'openshift/installer pkg/types/ibmcloud/validation/platform.go',
  help: 'Give vpcName, controlPlaneSubnets and computeSubnets, or none of them.',
  platform: 'ibmcloud',
  examples: inPlatform('ibmcloud', 'vpcName: shared', 'vpcName: shared\ncontrolPlaneSubnets: [a]\ncomputeSubnets: [b]'),
  check({ platform }, { fault }) {
    const { ibmcloud } = platform;
    const parts = [ibmcloud.vpcName, ibmcloud.controlPlaneSubnets, ibmcloud.computeSubnets];
    // An empty list counts as given.
    if (parts.some(({ isSet }) => isSet))
      for (const part of parts) if (!part.isSet) fault(part, 'is missing, but the rest of an existing VPC is named');
  },
});
