import { testRule } from '../../support/rule-tester.ts';

await testRule('api/repeated-entry', {
  example: [
    'error api/repeated-entry manifest.yaml:5:23 spec.containers[0].name repeats the value "app" of spec.initContainers[0].name.',
  ],
});
