import { isIn, type ReleaseRange } from '../../src/core/releases.ts';
import type { Rule } from '../../src/core/rule.ts';
import { HOST_ALONE, isHost } from '../../src/model/install-config/names.ts';
import { credentialsOf } from '../../src/model/install-config/vsphere.ts';
import { refusal } from './config-rule.ts';
import { inPlatform } from './examples.ts';
import { isGiven } from './judge.ts';

const ONE_VCENTER: ReleaseRange = { to: '4.16' };

export const vsphereBadVcenter: Rule = refusal({
  id: 'install-config/vsphere-bad-vcenter',
  summary: 'A vCenter lacks its server, credentials or datacenters.',
  why: 'All four are needed. An agent-based install may leave out all of them, but not some.',
  source: 'openshift/installer pkg/types/vsphere/validation/platform.go; pkg/asset/agent/installconfig.go',
  help: 'Give each entry of vcenters a server, user, password and datacenters.',
  platform: 'vsphere',
  examples: inPlatform('vsphere', 'vcenters: [{server: vc.example.com, user: admin, datacenters: [dc]}]', ''),
  check({ platform }, { needs, fault, expects, atMost }, { agentConfig, release }) {
    const { vcenters } = platform.vsphere;
    if (isIn(release, ONE_VCENTER)) atMost(vcenters, 1);
    for (const vcenter of vcenters.items) {
      const { server } = vcenter;
      if (credentialsOf(vcenter).some(isGiven) || (!agentConfig && server.origin === 'written'))
        needs(credentialsOf(vcenter), 'a vCenter needs it');
      else if (!agentConfig) fault(vcenters, 'is missing or empty, but the installer needs a vCenter');
      if (server.isSet) expects(server, isHost(server.value), HOST_ALONE);
    }
  },
});
