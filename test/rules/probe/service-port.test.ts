import { testRule } from '../../support/rule-tester.ts';

await testRule('probe/service-port', {
  example: [
    "warning probe/service-port manifest.yaml:9:122 The livenessProbe uses port 80, which is the Service's. The pod listens on 8080.",
  ],
});
