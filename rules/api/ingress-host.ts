import { API_SERVER, validationOf } from '../../src/rule-api/effects.ts';
import { allOf, DNS_SUBDOMAIN, optional } from '../../src/rule-api/formats.ts';
import { defineRule, type Format, formats } from '../../src/rule-api/index.ts';
import { parseAddress } from './support/addresses.ts';
import { contrast, ingress } from './support/examples.ts';

const HOST: Format<string> = (host) => DNS_SUBDOMAIN(host.replace(/^\*\./, 'a.'));

export const ingressHost = defineRule(API_SERVER, {
  id: 'api/ingress-host',
  summary: 'An Ingress has a host that is no DNS name.',
  why: 'A host has no scheme or port and is not an IP address. A wildcard can stand only for the whole first label.',
  source: validationOf('networking'),
  help: 'Write a name such as shop.example.com or *.example.com.',
  examples: () => contrast((host) => ingress(`rules: [{host: "${host}"}]`), 'shop.example.com:443', 'shop.example.com'),
  check: [
    formats('networking.IngressRule', {
      host: optional(allOf((host) => (parseAddress(host) ? 'be a name, not an address' : undefined), HOST)),
    }),
    formats('networking.IngressTLS', { hosts: HOST }),
  ],
});
