import type { Rule } from '../../src/core/rule.ts';
import { refusal } from './config-rule.ts';
import { inPlatform } from './examples.ts';

export const azureMissingDnsGroup: Rule = refusal({
  id: 'install-config/azure-missing-dns-group',
  summary: 'A public cluster does not say where its DNS zone is.',
  why: "The installer writes the public records into the base domain's zone, which it finds by resource group.",
  source: 'openshift/installer pkg/types/azure/validation/platform.go',
  help: 'Name the resource group that holds the zone of the base domain.',
  platform: 'azure',
  examples: inPlatform('azure', 'baseDomainResourceGroupName: ', 'baseDomainResourceGroupName: dns'),
  check({ publish, platform }, { needs }) {
    const { azure } = platform;
    if (publish.value !== 'Internal') needs([azure.baseDomainResourceGroupName], 'the cluster is published');
  },
});
