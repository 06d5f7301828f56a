import { isUnicastMac, UNICAST_MAC } from '../../src/core/go/network.ts';
import type { Rule } from '../../src/core/rule.ts';
import { provisionsHosts } from '../../src/model/install-config/baremetal.ts';
import { isWebUrl, parseUrl } from '../../src/model/install-config/urls.ts';
import { refusal } from './config-rule.ts';
import { inPlatform } from './examples.ts';
import { isGiven } from './judge.ts';

const hasChecksum = (url: string): boolean =>
  new URLSearchParams(url.split('#')[0]?.split('?')[1]).get('sha256')?.length === 64;

export const baremetalBadBootstrap: Rule = refusal({
  id: 'install-config/baremetal-bad-bootstrap',
  summary: 'A setting of the bootstrap virtual machine, or an OS image URL, is refused.',
  why: 'The installer finds this only at "create cluster", after it has consumed the file.',
  source:
    'openshift/installer pkg/types/baremetal/validation/platform.go; pkg/asset/installconfig/baremetal/validation.go',
  help: 'Correct the value, or leave the field out.',
  platform: 'baremetal',
  examples: inPlatform('baremetal', 'libvirtURI: localhost', "libvirtURI: 'qemu:///system'"),
  check(config, { expects, needs }, { agentConfig }) {
    if (agentConfig || !provisionsHosts(config)) return;
    const { baremetal } = config.platform;
    const { libvirtURI, externalMACAddress: external, provisioningMACAddress: provisioning } = baremetal;
    for (const mac of [external, provisioning].filter(isGiven)) expects(mac, isUnicastMac(mac.value), UNICAST_MAC);
    if (provisioning.isSet)
      expects(
        provisioning,
        provisioning.value.toLowerCase() !== external.value.toLowerCase(),
        'differ from externalMACAddress',
      );
    if (libvirtURI.isSet)
      expects(libvirtURI, parseUrl(libvirtURI.value) !== undefined, 'be a URI with a scheme, such as qemu:///system');
    for (const image of [baremetal.bootstrapOSImage, baremetal.clusterOSImage].filter(isGiven))
      expects(
        image,
        isWebUrl(image.value) && hasChecksum(image.value),
        'be an http or https URL with a 64-character sha256 parameter',
      );
    const addressing = [
      baremetal.bootstrapExternalStaticIP,
      baremetal.bootstrapExternalStaticGateway,
      baremetal.bootstrapExternalStaticDNS,
    ];
    if (addressing.some(isGiven)) needs(addressing, "the bootstrap machine's three static settings come together");
  },
});
