import { inPlatform } from '../../src/rule-api/examples.ts';
import { defineRule, forbidAll, isSet, whereKnown } from '../../src/rule-api/index.ts';
import { INSTALLER, onPlatform, poolBlocks } from '../../src/rule-api/install-config.ts';

export const awsNeedsExistingVpc = defineRule(INSTALLER, {
  id: 'install-config/aws-needs-existing-vpc',
  summary: 'A setting for an existing VPC lacks what it depends on.',
  why: 'A hosted zone and further security groups belong to a VPC that already exists. A zone in another account also needs credentials that are not minted.',
  source: 'openshift/installer pkg/types/aws/validation/platform.go',
  help: "List the VPC's subnets and supply what is missing, or remove the setting.",
  examples: () => inPlatform('aws', 'hostedZone: Z0123', 'hostedZone: Z0123\nvpc: {subnets: [{id: subnet-01}]}'),
  check: onPlatform('aws', (config) => {
    const { credentialsMode } = config;
    const { aws } = config.platform.fields;
    whereKnown(() => {
      if (!aws.get('subnets').isSet && !aws.get('vpc.subnets').isSet) {
        const groups = poolBlocks(config, 'aws')
          .map(({ block }) => block.get('additionalSecurityGroupIDs'))
          .filter(isSet);
        forbidAll([aws.get('hostedZone'), ...groups], 'no existing subnets are listed');
      }
    });
    if (!aws.get('hostedZoneRole').isSet) return;
    aws.get('hostedZone').need('hostedZoneRole is set');
    credentialsMode.expect(
      (text) => ['Manual', 'Passthrough'].includes(text),
      'be Manual or Passthrough beside hostedZoneRole',
    );
  }),
});
