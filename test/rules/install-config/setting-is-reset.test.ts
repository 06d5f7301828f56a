import { configOn } from '../../../src/rule-api/examples.ts';
import { testRule } from '../../support/rule-tester.ts';

await testRule('install-config/setting-is-reset', {
  example: [
    'warning install-config/setting-is-reset install-config.yaml:6:22 cpuPartitioningMode is "allnodes", but the installer takes anything but "AllNodes" for None.',
  ],
  invalid: [
    [
      configOn('external', { own: 'cloudControllerManager: external' }),
      'warning install-config/setting-is-reset install-config.yaml:4:47 platform.external.cloudControllerManager is "external", but the installer takes anything but "External" for None.',
    ],
  ],
  valid: [configOn('aws', { top: 'cpuPartitioningMode: none' })],
});
