import type { Rule } from '../../src/core/rule.ts';
import { poolBlocks } from '../../src/model/install-config/pools.ts';
import { refusal } from './config-rule.ts';
import { inPlatform } from './examples.ts';
import { isGiven } from './judge.ts';

export const awsNeedsExistingVpc: Rule = refusal({
  id: 'install-config/aws-needs-existing-vpc',
  summary: 'A setting for an existing VPC lacks what it depends on.',
  why: 'A hosted zone and further security groups belong to a VPC that already exists. A zone in another account also needs credentials that are not minted.',
  source: 'openshift/installer pkg/types/aws/validation/platform.go',
  help: "List the VPC's subnets and supply what is missing, or remove the setting.",
  platform: 'aws',
  examples: inPlatform('aws', 'hostedZone: Z0123', 'hostedZone: Z0123\nvpc: {subnets: [{id: subnet-01}]}'),
  check(config, { forbids, needs, expects }) {
    const { credentialsMode } = config;
    const { aws } = config.platform;
    if (!isGiven(aws.subnets) && !isGiven(aws.vpc.subnets)) {
      const groups = poolBlocks(config, 'aws')
        .map(({ block }) => block.additionalSecurityGroupIDs)
        .filter(isGiven);
      forbids([aws.hostedZone, ...groups], 'no existing subnets are listed');
    }
    if (!aws.hostedZoneRole.isSet) return;
    needs([aws.hostedZone], 'hostedZoneRole is set');
    expects(
      credentialsMode,
      ['Manual', 'Passthrough'].includes(credentialsMode.value),
      'be Manual or Passthrough beside hostedZoneRole',
    );
  },
});
