import type { Rule } from '../../src/core/rule.ts';
import { refusal } from './config-rule.ts';
import { atTopLevel } from './examples.ts';
import { isGiven } from './judge.ts';

export const deprecatedField: Rule = refusal({
  id: 'install-config/deprecated-field',
  summary: 'A field is deprecated.',
  why: 'The installer warns, and converts it. A later release may drop it.',
  source: 'openshift/installer pkg/types/conversion/installconfig.go; pkg/types/vsphere/conversion',
  help: 'Move the value to the newer field.',
  severity: 'note',
  examples: atTopLevel('imageContentSources: [{source: quay.io/a/b}]', 'imageDigestSources: [{source: quay.io/a/b}]'),
  check({ imageContentSources, imageDigestSources, platform }, { fault }) {
    const { aws, vsphere } = platform;
    if (isGiven(imageContentSources) && !isGiven(imageDigestSources))
      fault(imageContentSources, 'is deprecated in favour of imageDigestSources');
    if (aws.vpc.subnets.items[0]?.id.origin === 'converted')
      fault(aws.subnets, 'is deprecated in favour of vpc.subnets');
    if (vsphere.vCenter.isSet)
      fault(vsphere.vCenter, 'is deprecated in favour of vcenters and failureDomains', { part: 'key' });
  },
});
