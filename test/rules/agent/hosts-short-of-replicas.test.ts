import { testRule } from '../../support/rule-tester.ts';

await testRule('agent/hosts-short-of-replicas', {
  example: [
    'warning agent/hosts-short-of-replicas install-config.yaml:1:1 controlPlane.replicas defaults to 3, but 2 master hosts are listed.',
  ],
});
