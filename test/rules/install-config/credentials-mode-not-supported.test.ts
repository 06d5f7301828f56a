import { testRule } from '../../support/rule-tester.ts';

await testRule('install-config/credentials-mode-not-supported', {
  example: [
    'error install-config/credentials-mode-not-supported install-config.yaml:6:18 credentialsMode is "Mint", but it must be "Passthrough" or "Manual" on azure.',
  ],
});
