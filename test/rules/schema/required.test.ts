import { testRule } from '../../support/rule-tester.ts';

await testRule('schema/required', {
  example: ['error schema/required manifest.yaml:5:11 spec.ports[0].port is missing, but a Service needs it.'],
});
