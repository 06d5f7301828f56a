import { testRule } from '../../support/rule-tester.ts';

await testRule('network/value-changed-by-yaml', {
  example: [
    'warning network/value-changed-by-yaml install-config.yaml:4:57 platform.aws.userTags.version is read as a number, and loses its spelling.',
  ],
});
