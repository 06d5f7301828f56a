import { testRule } from '../../support/rule-tester.ts';

await testRule('network/proxy-without-machine-network', {
  example: [
    'warning network/proxy-without-machine-network install-config.yaml:6:1 proxy is set, but neither networking.machineNetwork nor a network in noProxy is.',
  ],
});
