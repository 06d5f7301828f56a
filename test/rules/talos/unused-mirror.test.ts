import { testRule } from '../../support/rule-tester.ts';

await testRule('talos/unused-mirror', {
  example: [
    'error talos/unused-mirror patch.yaml:1:34 machine.registries.mirrors["https://docker.io"] is not the host of a registry, so no image matches it.',
  ],
});
