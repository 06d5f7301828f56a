import type { Rule } from '../../src/core/rule.ts';
import type { Field } from '../../src/sources/talos/config/field.ts';
import { isControlPlane } from '../../src/sources/talos/config/machine-config.ts';
import { isEndpoint } from '../../src/sources/talos/go/url.ts';
import { patchedWith } from './examples.ts';
import { TALOS_REFUSES, V1ALPHA1_SOURCE, validatingMain } from './verdicts.ts';

export const invalidEndpoint: Rule = {
  id: 'talos-config/invalid-endpoint',
  severity: 'error',
  summary: 'A URL that Talos must connect to has no host, or a port out of range.',
  why: 'Without a scheme, an address is read as a path.',
  source: V1ALPHA1_SOURCE,
  effect: TALOS_REFUSES,
  help: 'Write a whole URL, such as https://192.0.2.10:6443.',
  examples: patchedWith(
    (value) => `cluster: {controlPlane: {endpoint: "https://192.0.2.10:${value}"}}`,
    '99999',
    '6443',
  ),
  check: validatingMain((config, { demand }) => {
    const { cluster } = config;
    const cni = cluster.at('network.cni');
    const check = (url: Field): void =>
      demand(url, isEndpoint, 'a URL with a host, and a port from 1 to 65535 if it has one');
    const endpoint = cluster.at('controlPlane.endpoint');
    if (endpoint.node) check(endpoint);
    if (cluster.at('externalCloudProvider.enabled').isTrue)
      cluster.at('externalCloudProvider.manifests').items.forEach(check);
    if (cni.at('name').text === 'custom' && isControlPlane(config)) cni.at('urls').items.forEach(check);
  }),
};
