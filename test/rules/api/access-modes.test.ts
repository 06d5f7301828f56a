import { testRule } from '../../support/rule-tester.ts';

await testRule('api/access-modes', {
  example: [
    'error api/access-modes manifest.yaml:5:17 spec.accessModes[0] is "ReadWriteOncePod", but that must be the only mode.',
  ],
});
