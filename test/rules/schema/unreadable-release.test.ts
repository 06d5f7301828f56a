import { testRule } from '../../support/rule-tester.ts';

await testRule('schema/unreadable-release', {
  example: [
    'note schema/unreadable-release version.yaml:4:66 spec.channel is "stable-next", which names no release, so the files were checked as OpenShift 4.21.',
  ],
});
