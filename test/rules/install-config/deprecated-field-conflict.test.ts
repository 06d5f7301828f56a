import { configOn } from '../../../src/rule-api/example-builders/install-config.ts';
import { testRule } from '../../support/rule-tester.ts';

await testRule('install-config/deprecated-field-conflict', {
  example: [
    'error install-config/deprecated-field-conflict install-config.yaml:4:341 platform.vsphere.apiVIP is deprecated, and disagrees with platform.vsphere.apiVIPs.',
  ],
  invalid: [
    [
      configOn('aws', { own: 'subnets: [subnet-01]\nvpc: {subnets: [{id: subnet-01}]}' }),
      'error install-config/deprecated-field-conflict install-config.yaml:4:37 platform.aws.subnets is deprecated, and cannot stand beside platform.aws.vpc.subnets.',
    ],
  ],
});
