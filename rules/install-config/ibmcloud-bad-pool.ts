import { inPool } from '../../src/rule-api/examples.ts';
import { checkEach, counted, defineRule, quote, whereKnown } from '../../src/rule-api/index.ts';
import { INSTALLER, onPlatform, poolBlocks } from '../../src/rule-api/install-config.ts';

const CRN_SEGMENTS = 10;
const CRN_SCOPE = 6;

function isCrn(name: string): boolean {
  const segments = name.split(':');
  const hasScope = /^(?:global|[^/]*\/[^/]*)?$/.test(segments[CRN_SCOPE] ?? '');
  return segments.length === CRN_SEGMENTS && segments[0] === 'crn' && hasScope;
}

export const ibmcloudBadPool = defineRule(INSTALLER, {
  id: 'install-config/ibmcloud-bad-pool',
  summary: "An IBM Cloud pool's dedicated hosts or boot volume key are refused.",
  why: 'Each zone needs one dedicated host, of the same family as the instance type.',
  source: 'openshift/installer pkg/types/ibmcloud/validation/machinepool.go',
  help: 'Give the pool a type and one dedicated host for each zone, and name a key by its CRN.',
  examples: () =>
    inPool(
      'ibmcloud',
      'zones: [eu-de-1], dedicatedHosts: [{name: a}]',
      'type: bx2-4x16, zones: [eu-de-1], dedicatedHosts: [{name: a}]',
    ),
  check: onPlatform('ibmcloud', (config) => {
    checkEach(poolBlocks(config, 'ibmcloud'), ({ block }) => {
      const { type, zones, dedicatedHosts } = block.fields;
      const { encryptionKey } = block.get('bootVolume').fields;
      if (whereKnown(() => encryptionKey.isSet && !isCrn(encryptionKey.text))) encryptionKey.refuse('is not a CRN');
      const hosts = dedicatedHosts.items;
      // An empty list counts as given.
      if (!dedicatedHosts.exists) return;
      type.need('the default type cannot run on dedicated hosts');
      if (whereKnown(() => hosts.length !== zones.items.length))
        dedicatedHosts.refuse(`has ${counted(hosts.length, 'host')} for ${counted(zones.items.length, 'zone')}`);
      const family = type.text.split('-')[0];
      checkEach(hosts, (host) => {
        if (!host.get('name').isSet && !host.get('profile').isSet) host.refuse('has neither a name nor a profile');
        else if (host.get('profile').isSet && type.isSet)
          host
            .get('profile')
            .expect((text) => text.split('-')[0] === family, `be of the same family as the type ${quote(type.text)}`);
      });
    });
  }),
});
