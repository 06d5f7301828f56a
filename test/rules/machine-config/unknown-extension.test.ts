import { testRule } from '../../support/rule-tester.ts';

await testRule('machine-config/unknown-extension', {
  example: ['error machine-config/unknown-extension manifest.yaml:5:16 OpenShift 4.21 has no extension "htop".'],
});
