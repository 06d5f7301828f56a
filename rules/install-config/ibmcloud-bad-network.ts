import { inPlatform } from '../../src/rule-api/examples.ts';
import { checkEach, defineRule } from '../../src/rule-api/index.ts';
import { INSTALLER, onPlatform } from '../../src/rule-api/install-config.ts';

export const ibmcloudBadNetwork = defineRule(INSTALLER, {
  id: 'install-config/ibmcloud-bad-network',
  summary: 'An existing VPC is named only in part.',
  why: 'Its name and both lists of subnets come together.',
  source: 'openshift/installer pkg/types/ibmcloud/validation/platform.go',
  help: 'Give vpcName, controlPlaneSubnets and computeSubnets, or none of them.',
  examples: () =>
    inPlatform('ibmcloud', 'vpcName: shared', 'vpcName: shared\ncontrolPlaneSubnets: [a]\ncomputeSubnets: [b]'),
  check: onPlatform('ibmcloud', ({ platform }) => {
    const { ibmcloud } = platform.fields;
    const parts = [ibmcloud.get('vpcName'), ibmcloud.get('controlPlaneSubnets'), ibmcloud.get('computeSubnets')];
    // An empty list counts as given.
    if (parts.some(({ exists }) => exists))
      checkEach(parts, (part) => {
        if (!part.exists) part.refuse('is missing, but the rest of an existing VPC is named');
      });
  }),
});
