import type { Rule } from '../../src/core/rule.ts';
import { credentialsOf } from '../../src/model/install-config/vsphere.ts';
import { refusal } from './config-rule.ts';
import { failureDomain, inPlatform } from './examples.ts';
import { isGiven } from './judge.ts';

export const agentVsphereMissingFolder: Rule = refusal({
  id: 'install-config/agent-vsphere-missing-folder',
  summary: 'An agent-based install has vCenter credentials, but a failure domain has no folder.',
  why: 'The assisted service would fill in a placeholder that lies in no real datacenter.',
  source: 'openshift/installer pkg/asset/agent/installconfig.go',
  help: 'Name the folder of the virtual machines, as /DATACENTER/vm/FOLDER.',
  platform: 'vsphere',
  examples: inPlatform('vsphere', '', `failureDomains: [${failureDomain('', 'datastore: ds, folder: demo')}]`, {
    agent: '',
  }),
  check({ platform }, { needs }, { agentConfig }) {
    const { vsphere } = platform;
    if (agentConfig && vsphere.vcenters.items.flatMap(credentialsOf).some(isGiven))
      needs(
        vsphere.failureDomains.items.map(({ topology }) => topology.folder),
        'the agent-based installer needs it beside vCenter credentials',
      );
  },
});
