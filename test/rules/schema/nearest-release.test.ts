import { testRule } from '../../support/rule-tester.ts';

await testRule('schema/nearest-release', {
  example: [
    'note schema/nearest-release config.yaml:1:13 OpenShift 4.9 was checked against the nearest schemas, those of Kubernetes 1.29.',
  ],
});
