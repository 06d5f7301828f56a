import { manifest } from '../../../src/rule-api/example-builders/manifests.ts';
import { testRule } from '../../support/rule-tester.ts';

await testRule('api/priority-class', {
  example: ['error api/priority-class manifest.yaml:4:8 value is 2000000000, but must be at most 1000000000.'],
  invalid: [
    [
      manifest('scheduling.k8s.io/v1', 'PriorityClass', 'value: 1', 'system-mine'),
      'error api/priority-class manifest.yaml:3:18 metadata.name is "system-mine", but names that start with "system-" are reserved.',
    ],
  ],
});
