import { testRule } from '../../support/rule-tester.ts';

await testRule('machine-config/ignition-type', {
  example: [
    'error machine-config/ignition-type manifest.yaml:9:39 spec.config.systemd.units[0].enabled is a string, but Ignition takes a boolean.',
  ],
});
