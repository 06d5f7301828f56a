import { testRule } from '../../support/rule-tester.ts';

await testRule('talos/unusable-bootstrap-config', {
  example: ['error talos/unusable-bootstrap-config cluster.yaml:26:21 "master" is not a generateType.'],
});
