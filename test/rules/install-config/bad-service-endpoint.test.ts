import { configOn, TECH_PREVIEW } from '../../../src/rule-api/example-builders/install-config.ts';
import { many } from '../../support/lists.ts';
import { testRule } from '../../support/rule-tester.ts';

await testRule('install-config/bad-service-endpoint', {
  example: [
    'error install-config/bad-service-endpoint install-config.yaml:4:73 platform.aws.serviceEndpoints[0].url is "http://ec2.example.com", but it must be an https URL with no path or query.',
  ],
  invalid: [
    [
      configOn('aws', { own: `serviceEndpoints: [${many(2, () => "{name: ec2, url: 'https://ec2.example.com'}")}]` }),
      'error install-config/bad-service-endpoint install-config.yaml:4:108 platform.aws.serviceEndpoints[1].name repeats platform.aws.serviceEndpoints[0].name.',
    ],
    [
      configOn('gcp', {
        own: "serviceEndpoints: [{url: 'https://a.example.com'}, {name: Mail, url: 'https://b.example.com'}]",
        top: `publish: Internal\n${TECH_PREVIEW}`,
        release: '4.20',
      }),
      'error install-config/bad-service-endpoint install-config.yaml:4:76 platform.gcp.serviceEndpoints[0].name is missing or empty, but an endpoint is for one service.',
      'error install-config/bad-service-endpoint install-config.yaml:4:115 platform.gcp.serviceEndpoints[1].name is "Mail", but it must be "Compute", "Container", "CloudResourceManager", "DNS", "File", "IAM", "ServiceUsage" or "Storage".',
    ],
  ],
});
