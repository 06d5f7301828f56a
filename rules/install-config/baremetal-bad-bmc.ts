import type { Rule } from '../../src/core/rule.ts';
import { bareMetalHosts, bmcDriver, examinesHosts, provisionsHosts } from '../../src/model/install-config/baremetal.ts';
import { refusal } from './config-rule.ts';
import { bareMetalHost, inPlatform, threeHosts } from './examples.ts';

const needsProvisioningNetwork = (driver: string): boolean => !driver.endsWith('-virtualmedia');

export const baremetalBadBmc: Rule = refusal({
  id: 'install-config/baremetal-bad-bmc',
  summary: "A host's BMC is incomplete, shared, or cannot boot it without a provisioning network.",
  why: 'The installer finds this only at "create cluster", after it has consumed the file. Without a provisioning network, only virtual media can boot a host.',
  source: 'openshift/installer pkg/types/baremetal/validation/platform.go',
  help: 'Give each host its own BMC address, with a username and a password.',
  platform: 'baremetal',
  examples: inPlatform(
    'baremetal',
    `provisioningNetwork: Disabled\n${threeHosts(bareMetalHost(1, '', 'ipmi'))}`,
    'provisioningNetwork: Disabled',
  ),
  check(config, { needs, distinct, fault }, cluster) {
    if (!provisionsHosts(config)) {
      if (examinesHosts(cluster))
        needs(
          bareMetalHosts(config)
            .slice(0, 1)
            .map(({ bmc }) => bmc.address),
          '"create cluster" needs one for every host',
          { severity: 'warning' },
        );
      return;
    }
    const hosts = bareMetalHosts(config);
    distinct(hosts.map(({ bmc }) => bmc.address));
    for (const host of hosts) {
      const { bmc } = host;
      needs(
        bmc.isSet ? [bmc.address, bmc.username, bmc.password] : [bmc],
        'the installer powers the host through its BMC',
      );
      if (
        config.platform.baremetal.provisioningNetwork.value === 'Disabled' &&
        bmc.address.isSet &&
        needsProvisioningNetwork(bmcDriver(host))
      )
        fault(bmc.address, 'is not for virtual media, but provisioningNetwork is Disabled', {
          help: 'Use a redfish-virtualmedia:// or idrac-virtualmedia:// address.',
        });
    }
  },
});
