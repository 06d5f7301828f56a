import { testRule } from '../../support/rule-tester.ts';

await testRule('machine-config/mount-unit-name', {
  example: [
    'error machine-config/mount-unit-name manifest.yaml:9:16 This unit mounts "/var/data", so systemd needs it to be named "var-data.mount".',
  ],
});
