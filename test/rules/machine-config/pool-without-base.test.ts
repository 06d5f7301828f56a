import { testRule } from '../../support/rule-tester.ts';

await testRule('machine-config/pool-without-base', {
  example: [
    "warning machine-config/pool-without-base manifest.yaml:5:3 MachineConfigPool infra selects none of the workers' MachineConfigs.",
  ],
});
