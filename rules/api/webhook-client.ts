import type { Rule } from '../rule.ts';
import { contrast, webhook } from './support/examples.ts';
import { ABSOLUTE_PATH, allOf, DNS_SUBDOMAIN, longest, matching, notMatching, optional } from './support/formats.ts';
import { exactlyOne, pick } from './support/lists.ts';
import { on, refusal } from './support/refusal.ts';

/** Whatever follows the last colon is the port. */
const HOST_AND_PORT = /^(?:\[[^\]]*\](?::\d*)?|[^ \\^`{|}:[]*|[^ \\^`{|}[]*:\d*)$/;

const URL_FORM = allOf(
  matching(/^https:\/\/[^/?#]/i, 'start with https:// and a host'),
  notMatching(/^[^/]*\/\/[^/?#]*@|^[^#?]*\?[^#]|#./, 'have no credentials, query or fragment'),
  (url) => (HOST_AND_PORT.test(url.split(/[/?#]/)[2] ?? '') ? undefined : 'have a valid host and port'),
  notMatching(/%(?![\da-f]{2})|\p{Cc}/iu, 'be a valid URL'),
);

const SERVICE_PATH = allOf(ABSOLUTE_PATH, (path) =>
  path !== '/' && path.slice(1).replace(/\/$/, '').split('/').some(DNS_SUBDOMAIN)
    ? 'have steps of only lower-case letters, digits, "-" and "."'
    : undefined,
);

export const webhookClient: Rule = refusal({
  id: 'api/webhook-client',
  summary: 'The server cannot call a webhook at the address that it is given.',
  why: 'A webhook has either a service or an https URL without credentials, query or fragment. The steps of a service path are DNS names.',
  source: 'kubernetes/apiserver pkg/util/webhook/validation.go',
  help: 'Give either url or service, with a plain path.',
  examples: contrast((scheme) => webhook('', `url: "${scheme}://example.com/check"`), 'http', 'https'),
  checks: [
    on('admissionregistration.WebhookClientConfig', (client) => {
      exactlyOne(client, pick(client, 'url', 'service'));
      client.get('url').must(allOf(longest(8192), URL_FORM));
      client.get('service').get('path').must(optional(SERVICE_PATH));
    }),
  ],
});
