import { testRule } from '../../support/rule-tester.ts';

await testRule('network/missing-cidr', {
  example: [
    'warning network/missing-cidr install-config.yaml:6:31 networking.clusterNetwork[0].cidr is missing or empty, but an entry gets no default.',
  ],
});
