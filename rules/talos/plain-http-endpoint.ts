import { defineRule, quote } from '../../src/rule-api/index.ts';
import { endpointOf, onConfigOrPatch, parseUrl, patchedWith, V1ALPHA1_SOURCE } from '../../src/rule-api/talos.ts';

export const plainHttpEndpoint = defineRule({
  id: 'talos/plain-http-endpoint',
  severity: 'error',
  summary: 'The cluster endpoint is not an https URL.',
  why: 'talosctl validate takes any scheme, but the API server speaks only TLS.',
  source: V1ALPHA1_SOURCE,
  effect: { outcome: 'stall', consequence: 'no node can sign in to the API server through it.' },
  help: 'Start the endpoint with https://.',
  examples: () =>
    patchedWith((value) => `cluster: {controlPlane: {endpoint: "${value}://192.0.2.10:6443"}}`, 'http', 'https'),
  check: onConfigOrPatch((config) => {
    const endpoint = endpointOf(config);
    const url = parseUrl(endpoint.text);
    if (url?.host && url.scheme !== 'https') endpoint.refuse(`has the scheme ${quote(url.scheme)}`);
  }),
});
