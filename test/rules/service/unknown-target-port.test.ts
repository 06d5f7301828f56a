import { testRule } from '../../support/rule-tester.ts';

await testRule('service/unknown-target-port', {
  example: ['warning service/unknown-target-port manifest.yaml:14:61 Deployment default/web has no port named "http".'],
});
