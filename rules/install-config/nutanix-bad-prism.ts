import type { Rule } from '../../src/core/rule.ts';
import { HOST_ALONE, isHost } from '../../src/model/install-config/names.ts';
import { refusal } from './config-rule.ts';
import { inPlatform } from './examples.ts';

export const nutanixBadPrism: Rule = refusal({
  id: 'install-config/nutanix-bad-prism',
  summary: 'Prism Central or the Prism Element has no usable endpoint.',
  why: 'Each needs a host and a port. There is exactly one element; others go under failureDomains.',
  source: 'openshift/installer pkg/types/nutanix/validation/platform.go',
  help: 'Write each endpoint as {address: HOST, port: 9440}.',
  platform: 'nutanix',
  examples: inPlatform('nutanix', 'prismElements: [{uuid: a, endpoint: {address: pe.example.com}}]', ''),
  check({ platform }, { expects, within, atMost }, { agentConfig }) {
    const { prismCentral, prismElements, prismAPICallTimeout } = platform.nutanix;
    if (prismAPICallTimeout.isSet && !agentConfig) within(prismAPICallTimeout, 1);
    atMost(prismElements, 1);
    for (const { endpoint } of [prismCentral, ...prismElements.items]) {
      const { address, port } = endpoint;
      expects(address, isHost(address.value), HOST_ALONE);
      within(port, 1, 65535);
    }
  },
});
