// Admission and conversion webhooks are addressed alike.
import { ABSOLUTE_PATH, allOf, DNS_SUBDOMAIN, optional, parseUrl } from '../../../src/rule-api/formats.ts';
import { exactlyOne, type Field, type Format, pick } from '../../../src/rule-api/index.ts';

const URL_FORM: Format<string> = (text) => {
  if (!/^https:\/\/[^/?#]/i.test(text)) return 'start with https:// and a host';
  const url = parseUrl(text);
  if (!url) return 'be a valid URL';
  return url.user !== undefined || url.query || /#./s.test(text) ? 'have no credentials, query or fragment' : undefined;
};

const SERVICE_PATH = allOf(ABSOLUTE_PATH, (path) =>
  path !== '/' && path.slice(1).replace(/\/$/, '').split('/').some(DNS_SUBDOMAIN)
    ? 'have steps of only lower-case letters, digits, "-" and "."'
    : undefined,
);

export function checkWebhookClient(client: Field<{ url?: string; service?: { path?: string } }>): void {
  exactlyOne(client, pick(client, 'url', 'service'));
  client.get('url').must(URL_FORM);
  client.get('service.path').must(optional(SERVICE_PATH));
}
