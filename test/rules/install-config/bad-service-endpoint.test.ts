import { testRule } from '../../support/rule-tester.ts';

await testRule('install-config/bad-service-endpoint', {
  example: [
    'error install-config/bad-service-endpoint install-config.yaml:4:73 platform.aws.serviceEndpoints[0].url is "http://ec2.example.com", but it must be an https URL with no path or query.',
  ],
});
