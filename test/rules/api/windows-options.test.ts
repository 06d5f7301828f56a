import { testRule } from '../../support/rule-tester.ts';

await testRule('api/windows-options', {
  example: ['error api/windows-options manifest.yaml:4:1 spec.hostNetwork is not set, but host processes need it.'],
});
