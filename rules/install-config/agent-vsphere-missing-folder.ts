import { failureDomain, inPlatform } from '../../src/rule-api/examples.ts';
import { defineRule, isSet, needAll } from '../../src/rule-api/index.ts';
import { credentialsOf, INSTALLER, onPlatform } from '../../src/rule-api/install-config.ts';

export const agentVsphereMissingFolder = defineRule(INSTALLER, {
  id: 'install-config/agent-vsphere-missing-folder',
  summary: 'An agent-based install has vCenter credentials, but a failure domain has no folder.',
  why: 'The assisted service would fill in a placeholder that lies in no real datacenter.',
  source: 'openshift/installer pkg/asset/agent/installconfig.go',
  help: 'Name the folder of the virtual machines, as /DATACENTER/vm/FOLDER.',
  examples: () =>
    inPlatform('vsphere', '', `failureDomains: [${failureDomain('', 'datastore: ds, folder: demo')}]`, { agent: '' }),
  check: onPlatform('vsphere', ({ platform }, { agentConfig }) => {
    const { vsphere } = platform.fields;
    if (agentConfig && vsphere.get('vcenters').items.flatMap(credentialsOf).some(isSet))
      needAll(
        vsphere.get('failureDomains').items.map(({ fields: { topology } }) => topology.get('folder')),
        'the agent-based installer needs it beside vCenter credentials',
      );
  }),
});
