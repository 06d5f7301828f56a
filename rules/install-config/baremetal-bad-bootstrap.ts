import { inPlatform } from '../../src/rule-api/examples.ts';
import { isUnicastMac, UNICAST_MAC } from '../../src/rule-api/formats.ts';
import { defineRule, isSet, needAll } from '../../src/rule-api/index.ts';
import { INSTALLER, isWebUrl, onPlatform, parseUrl, provisionsHosts } from '../../src/rule-api/install-config.ts';

const hasChecksum = (url: string): boolean =>
  new URLSearchParams(url.split('#')[0]?.split('?')[1]).get('sha256')?.length === 64;

export const baremetalBadBootstrap = defineRule(INSTALLER, {
  id: 'install-config/baremetal-bad-bootstrap',
  summary: 'A setting of the bootstrap virtual machine, or an OS image URL, is refused.',
  why: 'The installer finds this only at "create cluster", after it has consumed the file.',
  source:
    'openshift/installer pkg/types/baremetal/validation/platform.go; pkg/asset/installconfig/baremetal/validation.go',
  help: 'Correct the value, or leave the field out.',
  examples: () => inPlatform('baremetal', 'libvirtURI: localhost', "libvirtURI: 'qemu:///system'"),
  check: onPlatform('baremetal', (config, cluster) => {
    if (cluster.agentConfig || !provisionsHosts(config, cluster)) return;
    const { baremetal } = config.platform.fields;
    const { libvirtURI, externalMACAddress: external, provisioningMACAddress: provisioning } = baremetal.fields;
    for (const mac of [external, provisioning].filter(isSet)) mac.expect(isUnicastMac, UNICAST_MAC);
    provisioning.ifSet?.expect(
      (text) => text.toLowerCase() !== external.text.toLowerCase(),
      'differ from externalMACAddress',
    );
    libvirtURI.ifSet?.expect((text) => parseUrl(text) !== undefined, 'be a URI with a scheme, such as qemu:///system');
    for (const image of [baremetal.get('bootstrapOSImage'), baremetal.get('clusterOSImage')].filter(isSet))
      image.expect(
        (text) => isWebUrl(text) && hasChecksum(text),
        'be an http or https URL with a 64-character sha256 parameter',
      );
    const addressing = [
      baremetal.get('bootstrapExternalStaticIP'),
      baremetal.get('bootstrapExternalStaticGateway'),
      baremetal.get('bootstrapExternalStaticDNS'),
    ];
    if (addressing.some(isSet)) needAll(addressing, "the bootstrap machine's three static settings come together");
  }),
});
