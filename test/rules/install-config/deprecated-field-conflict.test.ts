import { testRule } from '../../support/rule-tester.ts';

await testRule('install-config/deprecated-field-conflict', {
  example: [
    'error install-config/deprecated-field-conflict install-config.yaml:4:341 platform.vsphere.apiVIP is deprecated, and disagrees with platform.vsphere.apiVIPs.',
  ],
});
