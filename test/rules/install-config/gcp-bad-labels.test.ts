import { testRule } from '../../support/rule-tester.ts';

await testRule('install-config/gcp-bad-labels', {
  example: [
    'error install-config/gcp-bad-labels install-config.yaml:4:76 platform.gcp.userLabels[0].key is "Team", but it must be 1 to 63 lower-case letters, digits, hyphens and underscores, with a letter first.',
  ],
});
