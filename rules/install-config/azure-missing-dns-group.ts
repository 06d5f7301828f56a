import { inPlatform } from '../../src/rule-api/examples.ts';
import { defineRule } from '../../src/rule-api/index.ts';
import { INSTALLER, onPlatform } from '../../src/rule-api/install-config.ts';

export const azureMissingDnsGroup = defineRule(INSTALLER, {
  id: 'install-config/azure-missing-dns-group',
  summary: 'A public cluster does not say where its DNS zone is.',
  why: "The installer writes the public records into the base domain's zone, which it finds by resource group.",
  source: 'openshift/installer pkg/types/azure/validation/platform.go',
  help: 'Name the resource group that holds the zone of the base domain.',
  examples: () => inPlatform('azure', 'baseDomainResourceGroupName: ', 'baseDomainResourceGroupName: dns'),
  check: onPlatform('azure', ({ publish, platform }) => {
    const { azure } = platform.fields;
    if (publish.text !== 'Internal') azure.get('baseDomainResourceGroupName').need('the cluster is published');
  }),
});
