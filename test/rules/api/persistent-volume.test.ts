import { testRule } from '../../support/rule-tester.ts';

await testRule('api/persistent-volume', {
  example: ['error api/persistent-volume manifest.yaml:4:1 spec.nodeAffinity is missing, but a local volume needs it.'],
});
