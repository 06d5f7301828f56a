import { testRule } from '../../support/rule-tester.ts';

await testRule('talos-config/invalid-registry', {
  example: [
    'error talos-config/invalid-registry patch.yaml:4:19 RegistryMirrorConfig.endpoints[0].url is "mirror.example.com", but must be an http:// or https:// URL.',
  ],
});
