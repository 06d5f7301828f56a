import type { Rule } from '../../src/core/rule.ts';
import { refusal } from './config-rule.ts';
import { inPlatform } from './examples.ts';

export const nutanixBadFailureDomain: Rule = refusal({
  id: 'install-config/nutanix-bad-failure-domain',
  summary: 'A Nutanix failure domain is incomplete, or its name is refused.',
  why: 'Pools refer to containers and images by referenceName, which each domain maps to its own.',
  source: 'openshift/installer pkg/types/nutanix/validation/platform.go',
  help: 'Use a lower-case name, and give each container and image a referenceName and a uuid.',
  platform: 'nutanix',
  examples: inPlatform(
    'nutanix',
    'failureDomains: [{name: A, prismElement: {uuid: a}, subnetUUIDs: [a]}]',
    'failureDomains: [{name: a, prismElement: {uuid: a}, subnetUUIDs: [a]}]',
  ),
  check({ platform }, { expects, needs, fault }, { agentConfig }) {
    if (agentConfig) return;
    const { nutanix } = platform;
    for (const { name, prismElement, subnetUUIDs, storageContainers, dataSourceImages } of nutanix.failureDomains
      .items) {
      expects(name, /[a-z\d]/.test(name.value), 'have a lower-case letter or a digit');
      needs([prismElement.uuid, subnetUUIDs], 'a failure domain needs it', { help: 'Add the field.' });
      for (const { referenceName, uuid } of storageContainers.items)
        needs([referenceName, uuid], 'a storage container needs it');
      for (const image of dataSourceImages.items) {
        needs([image.referenceName], 'an image needs it');
        if (!image.uuid.isSet && !image.name.isSet) fault(image, 'has neither a uuid nor a name');
      }
    }
  },
});
