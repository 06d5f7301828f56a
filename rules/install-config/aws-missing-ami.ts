import type { Rule } from '../../src/core/rule.ts';
import { listed, quote } from '../../src/core/wording.ts';
import { refusal } from './config-rule.ts';
import { inPlatform } from './examples.ts';

const REGIONS_WITHOUT_AMI = ['cn-north-1', 'cn-northwest-1', 'us-iso-east-1', 'us-iso-west-1', 'us-isob-east-1'];

export const awsMissingAmi: Rule = refusal({
  id: 'install-config/aws-missing-ami',
  summary: 'The region has no published RHCOS image, and a pool names none.',
  why: 'Images cannot be copied into the China and secret partitions.',
  source: 'openshift/installer pkg/types/aws/validation/machinepool.go',
  help: 'Upload an RHCOS image, and set platform.aws.defaultMachinePlatform.amiID.',
  platform: 'aws',
  examples: inPlatform('aws', 'region: cn-north-1', 'region: cn-north-1\ndefaultMachinePlatform: {amiID: ami-0123}'),
  check({ platform, controlPlane, compute }, { fault }) {
    const { aws } = platform;
    if (!REGIONS_WITHOUT_AMI.includes(aws.region.value) || aws.defaultMachinePlatform.amiID.isSet) return;
    const lacking = [controlPlane, ...compute.items].filter((pool) => !pool.platform.aws.amiID.isSet);
    if (lacking.length > 0)
      fault(
        aws.region,
        `is ${quote(aws.region.value)}, where every pool needs an amiID, but there is none for ${listed(lacking.map(({ name }) => quote(name.value)))}`,
      );
  },
});
