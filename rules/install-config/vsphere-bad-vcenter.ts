import { inPlatform } from '../../src/rule-api/examples.ts';
import { atMostItems, checkEach, defineRule, isSet, needAll, whereKnown } from '../../src/rule-api/index.ts';
import { credentialsOf, HOST_ALONE, INSTALLER, isHost, onPlatform } from '../../src/rule-api/install-config.ts';
import { isIn, type ReleaseRange } from '../../src/rule-api/values.ts';

const ONE_VCENTER: ReleaseRange = { to: '4.16' };

export const vsphereBadVcenter = defineRule(INSTALLER, {
  id: 'install-config/vsphere-bad-vcenter',
  summary: 'A vCenter lacks its server, credentials or datacenters.',
  why: 'All four are needed. An agent-based install may leave out all of them, but not some.',
  source: 'openshift/installer pkg/types/vsphere/validation/platform.go; pkg/asset/agent/installconfig.go',
  help: 'Give each entry of vcenters a server, user, password and datacenters.',
  examples: () => inPlatform('vsphere', 'vcenters: [{server: vc.example.com, user: admin, datacenters: [dc]}]', ''),
  check: onPlatform('vsphere', ({ platform }, { agentConfig, release }) => {
    const { vcenters } = platform.get('vsphere').fields;
    if (isIn(release, ONE_VCENTER)) atMostItems(vcenters, 1);
    checkEach(vcenters.knownItems, (vcenter) => {
      const { server } = vcenter.fields;
      whereKnown(() => {
        if (credentialsOf(vcenter).some(isSet) || (!agentConfig && server.origin === 'written'))
          needAll(credentialsOf(vcenter), 'a vCenter needs it');
        else if (!agentConfig) vcenters.refuse('is missing or empty, but the installer needs a vCenter');
      });
      server.ifSet?.expect(isHost, HOST_ALONE);
    });
  }),
});
