import { testRule } from '../../support/rule-tester.ts';

await testRule('talos/mirror-without-scheme', {
  example: [
    'warning talos/mirror-without-scheme patch.yaml:1:58 machine.registries.mirrors["docker.io"].endpoints[0] is "mirror.example.com", but must be an http:// or https:// URL.',
  ],
});
