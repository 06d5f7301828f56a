import { testRule } from '../../support/rule-tester.ts';

await testRule('agent/hosts-exceed-replicas', {
  example: [
    'error agent/hosts-exceed-replicas install-config.yaml:1:1 compute[0].replicas defaults to 3, but 4 worker hosts are listed.',
  ],
});
