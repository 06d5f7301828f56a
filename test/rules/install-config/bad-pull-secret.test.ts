import { configOn } from '../../../src/rule-api/example-builders/install-config.ts';
import { testRule } from '../../support/rule-tester.ts';

await testRule('install-config/bad-pull-secret', {
  example: ['error install-config/bad-pull-secret install-config.yaml:5:13 pullSecret is not JSON.'],
  invalid: [
    [
      configOn('aws', { top: `pullSecret: '{"auths": {"example.com": {}}}'` }),
      'error install-config/bad-pull-secret install-config.yaml:5:13 pullSecret has a registry with neither auth nor credsStore.',
    ],
    [
      {
        files: {
          'install-config.yaml': `apiVersion: v1
baseDomain: example.com
metadata: {name: demo}
pullSecret: 0
`,
        },
      },
      'error schema/required install-config.yaml:1:1 platform is missing, but an install-config needs it.',
      'error install-config/bad-pull-secret install-config.yaml:4:13 pullSecret has no registry under auths.',
    ],
    [
      {
        files: {
          'install-config.yaml': `apiVersion: v1
baseDomain: example.com
metadata: {name: demo}
platform: {none: {}}
`,
        },
      },
      'error install-config/bad-pull-secret install-config.yaml:1:1 pullSecret is missing or empty.',
    ],
  ],
});
