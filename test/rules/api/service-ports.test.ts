import { testRule } from '../../support/rule-tester.ts';

await testRule('api/service-ports', {
  example: [
    'error api/service-ports manifest.yaml:5:35 spec.ports[1].name is missing, but each of several ports needs one.',
  ],
});
