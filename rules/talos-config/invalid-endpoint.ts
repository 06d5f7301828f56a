import { defineRule, type Field } from '../../src/rule-api/index.ts';
import {
  isControlPlane,
  isEndpoint,
  nodeOf,
  onMainValidation,
  patchedWith,
  TALOS_REFUSES,
  V1ALPHA1_SOURCE,
} from '../../src/rule-api/talos.ts';

export const invalidEndpoint = defineRule({
  id: 'talos-config/invalid-endpoint',
  severity: 'error',
  summary: 'A URL that Talos must connect to has no host, or a port out of range.',
  why: 'Without a scheme, an address is read as a path.',
  source: V1ALPHA1_SOURCE,
  effect: TALOS_REFUSES,
  help: 'Write a whole URL, such as https://192.0.2.10:6443.',
  examples: () =>
    patchedWith((value) => `cluster: {controlPlane: {endpoint: "https://192.0.2.10:${value}"}}`, '99999', '6443'),
  check: onMainValidation((config) => {
    const { cluster } = config;
    const cni = cluster.get('network.cni');
    const check = (url: Field): void =>
      url.expect(isEndpoint, 'be a URL with a host, and a port from 1 to 65535 if it has one');
    const endpoint = cluster.get('controlPlane.endpoint');
    if (nodeOf(endpoint)) check(endpoint);
    if (cluster.get('externalCloudProvider.enabled').isTrue)
      cluster.get('externalCloudProvider.manifests').knownItems.forEach(check);
    if (cni.get('name').text === 'custom' && isControlPlane(config)) cni.get('urls').knownItems.forEach(check);
  }),
});
