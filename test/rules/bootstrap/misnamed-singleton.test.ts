import { testRule } from '../../support/rule-tester.ts';

await testRule('bootstrap/misnamed-singleton', {
  example: [
    'warning bootstrap/misnamed-singleton manifests/demo.yaml:3:18 This OperatorHub is named "default", but only the one named "cluster" is read.',
  ],
});
