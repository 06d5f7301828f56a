import { configOn } from '../../../src/rule-api/example-builders/install-config.ts';
import { testRule } from '../../support/rule-tester.ts';

await testRule('agent/bad-field', {
  example: ['error agent/bad-field agent-config.yaml:4:1 additionalNTPSource is not a field of an agent-config.'],
  invalid: [
    [
      configOn('none', { agent: 'hosts: [{hostname: a, hostname: b}]' }),
      'error agent/bad-field agent-config.yaml:4:9 hosts[0].interfaces is missing or empty.',
      'error agent/bad-field agent-config.yaml:4:23 hosts[0].hostname is written twice.',
    ],
  ],
});
