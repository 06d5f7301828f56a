import { testRule } from '../../support/rule-tester.ts';

await testRule('talos-config/invalid-volume', {
  example: [
    'error talos-config/invalid-volume patch.yaml:3:7 UserVolumeConfig.name is "local_data", but must be at most 34 letters, digits and hyphens.',
  ],
});
