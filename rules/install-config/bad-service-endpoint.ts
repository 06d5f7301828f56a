import { inPlatform } from '../../src/rule-api/examples.ts';
import { checkEach, defineRule, pluck, unique } from '../../src/rule-api/index.ts';
import { INSTALLER, onInstallConfig, parseEndpoint } from '../../src/rule-api/install-config.ts';

/** What may follow the host, and how a message puts it. */
const TARGETS = {
  aws: [/^\/?$/, 'no path or query'],
  gcp: [/^/, 'a host'],
  ibmcloud: [/^(?:(?:\/api)?\/v\d+)?\/?$/, 'no path but /vN or /api/vN'],
  powervs: [/^(?:\/v\d+)?\/?$/, 'no path but /vN'],
} as const;

const GCP_SERVICES = ['Compute', 'Container', 'CloudResourceManager', 'DNS', 'File', 'IAM', 'ServiceUsage', 'Storage'];

export const badServiceEndpoint = defineRule(INSTALLER, {
  id: 'install-config/bad-service-endpoint',
  summary: 'A service endpoint is not an https URL of the right form, or a service has two.',
  why: 'Without a scheme, https is assumed. On GCP the endpoints are examined only for an internal cluster.',
  source: 'openshift/installer pkg/types/aws/validation/platform.go, and the same for gcp, ibmcloud and powervs',
  help: 'Give each service one URL, such as https://service.example.com.',
  examples: () =>
    inPlatform(
      'aws',
      "serviceEndpoints: [{name: ec2, url: 'http://ec2.example.com'}]",
      "serviceEndpoints: [{name: ec2, url: 'https://ec2.example.com'}]",
    ),
  check: onInstallConfig((config, { installConfig }) => {
    const platform = installConfig?.platform;
    if (platform !== 'aws' && platform !== 'gcp' && platform !== 'ibmcloud' && platform !== 'powervs') return;
    if (platform === 'gcp' && config.publish.text !== 'Internal') return;
    const endpoints = config.platform.get(platform).get('serviceEndpoints').items;
    const [target, wording] = TARGETS[platform];
    unique(pluck(endpoints, 'name'));
    checkEach(endpoints, ({ fields: { name, url } }) => {
      const parsed = parseEndpoint(url.text);
      url.expect(
        () => parsed?.scheme === 'https' && parsed.hostname !== '' && target.test(parsed.target),
        `be an https URL with ${wording}`,
      );
      if (platform !== 'gcp') return;
      name.need('an endpoint is for one service');
      name.mustBeOneOf(GCP_SERVICES);
    });
  }),
});
