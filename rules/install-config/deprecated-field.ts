import { atTopLevel } from '../../src/rule-api/examples.ts';
import { defineRule, whereKnown } from '../../src/rule-api/index.ts';
import { INSTALLER, onInstallConfig } from '../../src/rule-api/install-config.ts';

export const deprecatedField = defineRule(INSTALLER, {
  id: 'install-config/deprecated-field',
  summary: 'A field is deprecated.',
  why: 'The installer warns, and converts it. A later release may drop it.',
  source: 'openshift/installer pkg/types/conversion/installconfig.go; pkg/types/vsphere/conversion',
  help: 'Move the value to the newer field.',
  severity: 'note',
  examples: () =>
    atTopLevel('imageContentSources: [{source: quay.io/a/b}]', 'imageDigestSources: [{source: quay.io/a/b}]'),
  check: onInstallConfig(({ imageContentSources, imageDigestSources, platform }) => {
    const { aws, vsphere } = platform.fields;
    if (whereKnown(() => imageContentSources.isSet && !imageDigestSources.isSet))
      imageContentSources.refuse('is deprecated in favour of imageDigestSources');
    if (whereKnown(() => aws.get('vpc.subnets').items[0]?.get('id').origin === 'converted'))
      aws.get('subnets').refuse('is deprecated in favour of vpc.subnets');
    vsphere.get('vCenter').ifSet?.refuse('is deprecated in favour of vcenters and failureDomains', { part: 'key' });
  }),
});
