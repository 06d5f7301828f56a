import { testRule } from '../../support/rule-tester.ts';

await testRule('install-config/bad-bootstrap-in-place', {
  example: [
    'warning install-config/bad-bootstrap-in-place install-config.yaml:1:1 controlPlane.replicas defaults to 3, but it must be 1 to bootstrap in place.',
  ],
});
