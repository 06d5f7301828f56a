import { inPlatform } from '../../src/rule-api/examples.ts';
import { atMostItems, defineRule, pluck } from '../../src/rule-api/index.ts';
import { HOST_ALONE, INSTALLER, isHost, onPlatform } from '../../src/rule-api/install-config.ts';

export const nutanixBadPrism = defineRule(INSTALLER, {
  id: 'install-config/nutanix-bad-prism',
  summary: 'Prism Central or the Prism Element has no usable endpoint.',
  why: 'Each needs a host and a port. There is exactly one element; others go under failureDomains.',
  source: 'openshift/installer pkg/types/nutanix/validation/platform.go',
  help: 'Write each endpoint as {address: HOST, port: 9440}.',
  examples: () => inPlatform('nutanix', 'prismElements: [{uuid: a, endpoint: {address: pe.example.com}}]', ''),
  check: onPlatform('nutanix', ({ platform }, { agentConfig }) => {
    const { prismCentral, prismElements, prismAPICallTimeout } = platform.get('nutanix').fields;
    if (!agentConfig) prismAPICallTimeout.ifSet?.mustBeWithin(1);
    atMostItems(prismElements, 1);
    for (const endpoint of [prismCentral.get('endpoint'), ...pluck(prismElements.knownItems, 'endpoint')]) {
      const { address, port } = endpoint.fields;
      address.expect(isHost, HOST_ALONE);
      port.mustBeWithin(1, 65535);
    }
  }),
});
