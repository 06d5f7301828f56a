import { configOn } from '../../../src/rule-api/example-builders/install-config.ts';
import { testRule } from '../../support/rule-tester.ts';

await testRule('install-config/powervs-bad-location', {
  example: [
    'error install-config/powervs-bad-location install-config.yaml:4:28 platform.powervs.zone is "dallas", but it must be a zone that the installer knows.',
  ],
  invalid: [
    [
      configOn('powervs', { own: 'region: dallas\nserviceInstanceGUID: workspace' }),
      'warning install-config/powervs-bad-location install-config.yaml:4:43 platform.powervs.region is "dallas", but it must be a region that the installer knows.',
      'error install-config/powervs-bad-location install-config.yaml:4:72 platform.powervs.serviceInstanceGUID is "workspace", but it must be a UUID.',
    ],
  ],
});
