import { configOn } from '../../../src/rule-api/example-builders/install-config.ts';
import { testRule } from '../../support/rule-tester.ts';

await testRule('install-config/deprecated-field', {
  example: [
    'note install-config/deprecated-field install-config.yaml:6:1 imageContentSources is deprecated in favour of imageDigestSources.',
  ],
  invalid: [
    [
      configOn('aws', { own: 'subnets: [subnet-01]' }),
      'note install-config/deprecated-field install-config.yaml:4:37 platform.aws.subnets is deprecated in favour of vpc.subnets.',
    ],
    [
      configOn('vsphere', { own: 'vCenter: vc.example.com' }),
      'note install-config/deprecated-field install-config.yaml:4:333 platform.vsphere.vCenter is deprecated in favour of vcenters and failureDomains.',
    ],
  ],
});
