import { testRule } from '../../support/rule-tester.ts';

await testRule('api/ingress-path', {
  example: [
    'error api/ingress-path manifest.yaml:4:39 spec.rules[0].http.paths[0].path is "api", but must start with "/".',
  ],
});
