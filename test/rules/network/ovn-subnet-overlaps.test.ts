import { testRule } from '../../support/rule-tester.ts';

await testRule('network/ovn-subnet-overlaps', {
  example: [
    'warning network/ovn-subnet-overlaps manifests/demo.yaml:4:74 ipv4.internalJoinSubnet is "10.128.0.0/16", which overlaps the default cluster network "10.128.0.0/14".',
  ],
});
