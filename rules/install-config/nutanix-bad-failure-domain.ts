import { inPlatform } from '../../src/rule-api/examples.ts';
import { checkEach, defineRule, fieldsOf, needAll } from '../../src/rule-api/index.ts';
import { INSTALLER, onPlatform } from '../../src/rule-api/install-config.ts';

export const nutanixBadFailureDomain = defineRule(INSTALLER, {
  id: 'install-config/nutanix-bad-failure-domain',
  summary: 'A Nutanix failure domain is incomplete, or its name is refused.',
  why: 'Pools refer to containers and images by referenceName, which each domain maps to its own.',
  source: 'openshift/installer pkg/types/nutanix/validation/platform.go',
  help: 'Use a lower-case name, and give each container and image a referenceName and a uuid.',
  examples: () =>
    inPlatform(
      'nutanix',
      'failureDomains: [{name: A, prismElement: {uuid: a}, subnetUUIDs: [a]}]',
      'failureDomains: [{name: a, prismElement: {uuid: a}, subnetUUIDs: [a]}]',
    ),
  check: onPlatform('nutanix', ({ platform }, { agentConfig }) => {
    if (agentConfig) return;
    const { nutanix } = platform.fields;
    for (const { name, prismElement, subnetUUIDs, storageContainers, dataSourceImages } of fieldsOf(
      nutanix.get('failureDomains').knownItems,
    )) {
      name.expect((text) => /[a-z\d]/.test(text), 'have a lower-case letter or a digit');
      needAll([prismElement.get('uuid'), subnetUUIDs], 'a failure domain needs it', { help: 'Add the field.' });
      for (const { referenceName, uuid } of fieldsOf(storageContainers.knownItems))
        needAll([referenceName, uuid], 'a storage container needs it');
      checkEach(dataSourceImages.knownItems, (image) => {
        image.get('referenceName').need('an image needs it');
        if (!image.get('uuid').isSet && !image.get('name').isSet) image.refuse('has neither a uuid nor a name');
      });
    }
  }),
});
