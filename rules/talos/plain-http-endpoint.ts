import type { Rule } from '../../src/core/rule.ts';
import { quote } from '../../src/core/wording.ts';
import { endpointOf } from '../../src/sources/talos/config/machine-config.ts';
import { parseUrl } from '../../src/sources/talos/go/url.ts';
import { patchedWith } from '../talos-config/examples.ts';
import { eachConfigOrPatch, V1ALPHA1_SOURCE } from '../talos-config/verdicts.ts';

export const plainHttpEndpoint: Rule = {
  id: 'talos/plain-http-endpoint',
  severity: 'error',
  summary: 'The cluster endpoint is not an https URL.',
  why: 'talosctl validate takes any scheme, but the API server speaks only TLS.',
  source: V1ALPHA1_SOURCE,
  effect: { outcome: 'stall', consequence: 'no node can sign in to the API server through it.' },
  help: 'Start the endpoint with https://.',
  examples: patchedWith(
    (value) => `cluster: {controlPlane: {endpoint: "${value}://192.0.2.10:6443"}}`,
    'http',
    'https',
  ),
  check: eachConfigOrPatch((config, { refuse }) => {
    const endpoint = endpointOf(config);
    const url = parseUrl(endpoint.text);
    if (url?.host && url.scheme !== 'https') refuse(endpoint, `has the scheme ${quote(url.scheme)}`);
  }),
};
