import { testRule } from '../../support/rule-tester.ts';

await testRule('install-config/bad-cluster-name', {
  example: [
    'error install-config/bad-cluster-name install-config.yaml:3:18 metadata.name is "My_Cluster", but it must consist of lower-case letters, digits, hyphens and dots, with a letter or digit at each end.',
  ],
});
