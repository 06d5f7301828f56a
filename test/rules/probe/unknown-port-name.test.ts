import { testRule } from '../../support/rule-tester.ts';

await testRule('probe/unknown-port-name', {
  example: [
    'error probe/unknown-port-name manifest.yaml:9:40 Container "app" has no port named "web" for its readinessProbe.',
  ],
});
