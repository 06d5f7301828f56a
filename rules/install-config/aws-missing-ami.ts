import { inPlatform } from '../../src/rule-api/examples.ts';
import { defineRule, listed, quote } from '../../src/rule-api/index.ts';
import { INSTALLER, onPlatform } from '../../src/rule-api/install-config.ts';

const REGIONS_WITHOUT_AMI = ['cn-north-1', 'cn-northwest-1', 'us-iso-east-1', 'us-iso-west-1', 'us-isob-east-1'];

export const awsMissingAmi = defineRule(INSTALLER, {
  id: 'install-config/aws-missing-ami',
  summary: 'The region has no published RHCOS image, and a pool names none.',
  why: 'Images cannot be copied into the China and secret partitions.',
  source: 'openshift/installer pkg/types/aws/validation/machinepool.go',
  help: 'Upload an RHCOS image, and set platform.aws.defaultMachinePlatform.amiID.',
  examples: () =>
    inPlatform('aws', 'region: cn-north-1', 'region: cn-north-1\ndefaultMachinePlatform: {amiID: ami-0123}'),
  check: onPlatform('aws', ({ platform, controlPlane, compute }) => {
    const { aws } = platform.fields;
    if (!REGIONS_WITHOUT_AMI.includes(aws.get('region').text) || aws.get('defaultMachinePlatform.amiID').isSet) return;
    const lacking = [controlPlane, ...compute.items].filter((pool) => !pool.get('platform.aws.amiID').isSet);
    if (lacking.length > 0)
      aws
        .get('region')
        .refuse(
          `is ${quote(aws.get('region').text)}, where every pool needs an amiID, but there is none for ${listed(lacking.map(({ fields: { name } }) => quote(name.text)))}`,
        );
  }),
});
