import { testRule } from '../../support/rule-tester.ts';

await testRule('bootstrap/folder-named-as-manifest', {
  example: [
    'error bootstrap/folder-named-as-manifest manifests/demo.yaml:1:1 This is a folder, but its name makes the installer read it as a file.',
  ],
});
