import type { Rule } from '../../src/core/rule.ts';
import {
  bareMetalHosts,
  bmcDriver,
  examinesHosts,
  isRootDevicePath,
  ROOT_DEVICE_PATH,
} from '../../src/model/install-config/baremetal.ts';
import { isSubdomain, SUBDOMAIN } from '../../src/model/install-config/names.ts';
import { refusal } from './config-rule.ts';
import { bareMetalHost, inPlatform, threeHosts } from './examples.ts';

const WITHOUT_SECURE_BOOT = ['ipmi', 'libvirt', 'idrac', 'ibmc'];

export const baremetalBadHost: Rule = refusal({
  id: 'install-config/baremetal-bad-host',
  summary: "A bare-metal host's name, boot settings or root device is refused.",
  why: 'Each host needs a name and a boot MAC address of its own.',
  source: 'openshift/installer pkg/types/baremetal/validation/platform.go',
  help: 'Correct the value.',
  platform: 'baremetal',
  examples: inPlatform('baremetal', threeHosts(bareMetalHost(1, 'bootMode: uefi')), threeHosts(bareMetalHost(1))),
  check(config, { needs, distinct, expects, oneOf }, cluster) {
    if (!examinesHosts(cluster)) return;
    const hosts = bareMetalHosts(config);
    distinct(hosts.map(({ name }) => name));
    distinct(hosts.map(({ bootMACAddress }) => bootMACAddress));
    for (const host of hosts) {
      const { name, bootMACAddress, bootMode } = host;
      const { deviceName } = host.rootDeviceHints;
      needs([name, bootMACAddress], 'a host needs it', { help: 'Add the field.' });
      if (name.isSet) expects(name, isSubdomain(name.value), SUBDOMAIN);
      oneOf(bootMode, ['UEFI', 'UEFISecureBoot', 'legacy']);
      if (bootMode.value === 'UEFISecureBoot' && host.bmc.address.isSet)
        expects(
          bootMode,
          !WITHOUT_SECURE_BOOT.includes(bmcDriver(host)),
          `be another, since ${bmcDriver(host)} cannot turn secure boot on`,
          { help: 'Use UEFI, or a Redfish address.' },
        );
      if (deviceName.isSet) expects(deviceName, isRootDevicePath(deviceName.value), ROOT_DEVICE_PATH);
    }
  },
});
