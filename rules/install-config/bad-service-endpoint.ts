import type { Rule } from '../../src/core/rule.ts';
import { parseEndpoint } from '../../src/model/install-config/urls.ts';
import { refusal } from './config-rule.ts';
import { inPlatform } from './examples.ts';

/** What may follow the host, and how a message puts it. */
const TARGETS = {
  aws: [/^\/?$/, 'no path or query'],
  gcp: [/^/, 'a host'],
  ibmcloud: [/^(?:(?:\/api)?\/v\d+)?\/?$/, 'no path but /vN or /api/vN'],
  powervs: [/^(?:\/v\d+)?\/?$/, 'no path but /vN'],
} as const;

const GCP_SERVICES = ['Compute', 'Container', 'CloudResourceManager', 'DNS', 'File', 'IAM', 'ServiceUsage', 'Storage'];

export const badServiceEndpoint: Rule = refusal({
  id: 'install-config/bad-service-endpoint',
  summary: 'A service endpoint is not an https URL of the right form, or a service has two.',
  why: 'Without a scheme, https is assumed. On GCP the endpoints are examined only for an internal cluster.',
  source: 'openshift/installer pkg/types/aws/validation/platform.go, and the same for gcp, ibmcloud and powervs',
  help: 'Give each service one URL, such as https://service.example.com.',
  examples: inPlatform(
    'aws',
    "serviceEndpoints: [{name: ec2, url: 'http://ec2.example.com'}]",
    "serviceEndpoints: [{name: ec2, url: 'https://ec2.example.com'}]",
  ),
  check(config, { distinct, expects, needs, oneOf }, { installConfig }) {
    const platform = installConfig?.platform;
    if (platform !== 'aws' && platform !== 'gcp' && platform !== 'ibmcloud' && platform !== 'powervs') return;
    if (platform === 'gcp' && config.publish.value !== 'Internal') return;
    const endpoints = config.platform[platform].serviceEndpoints.items;
    const [target, wording] = TARGETS[platform];
    distinct(endpoints.map(({ name }) => name));
    for (const { name, url } of endpoints) {
      const parsed = parseEndpoint(url.value);
      expects(
        url,
        parsed?.scheme === 'https' && parsed.hostname !== '' && target.test(parsed.target),
        `be an https URL with ${wording}`,
      );
      if (platform !== 'gcp') continue;
      needs([name], 'an endpoint is for one service');
      oneOf(name, GCP_SERVICES);
    }
  },
});
