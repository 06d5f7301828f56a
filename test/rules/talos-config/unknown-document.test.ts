import { testRule } from '../../support/rule-tester.ts';

await testRule('talos-config/unknown-document', {
  example: ['error talos-config/unknown-document patch.yaml:2:7 Talos has no kind "HostConfig".'],
});
