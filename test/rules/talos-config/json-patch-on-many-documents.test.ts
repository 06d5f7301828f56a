import { testRule } from '../../support/rule-tester.ts';

await testRule('talos-config/json-patch-on-many-documents', {
  example: [
    'error talos-config/json-patch-on-many-documents patch.yaml:1:1 This is a JSON patch, but the config has 2 documents.',
  ],
});
