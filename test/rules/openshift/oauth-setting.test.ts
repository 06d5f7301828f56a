import { config } from '../../../rules/openshift/support/examples.ts';
import { testRule } from '../../support/rule-tester.ts';

await testRule('openshift/oauth-setting', {
  example: [
    'error openshift/oauth-setting manifest.yaml:4:52 spec.tokenConfig.accessTokenInactivityTimeout is "60s", but must be a duration of at least 5m.',
  ],
  invalid: [
    [
      config('OAuth', 'tokenConfig: {accessTokenMaxAgeSeconds: -1}'),
      'error openshift/oauth-setting manifest.yaml:4:48 spec.tokenConfig.accessTokenMaxAgeSeconds is -1, but must not be negative.',
    ],
    [
      config('OAuth', 'templates: {login: {name: login.HTML}}'),
      'error openshift/oauth-setting manifest.yaml:4:34 spec.templates.login.name is "login.HTML", but must have only lower-case letters, digits, "-" and ".", with a letter or digit at each end and beside each dot.',
    ],
  ],
  valid: [config('OAuth', 'tokenConfig: {accessTokenInactivityTimeout: 300s}')],
});
