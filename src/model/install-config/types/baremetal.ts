import { bool, choice, cidr, int64, list, raw, since, struct, text, texts } from '../../../schema/go-types/types.ts';
import { VIP_FIELDS } from './vips.ts';

export const BMC = struct({ address: text, username: text, password: text, disableCertificateVerification: bool });

export const ROOT_DEVICE_HINTS = struct({
  deviceName: text,
  hctl: text,
  model: text,
  vendor: text,
  serialNumber: text,
  minSizeGigabytes: int64,
  rotational: bool,
  wwn: text,
  wwnWithExtension: text,
  wwnVendorExtension: text,
});

const HOST = struct({
  name: text,
  role: text,
  bmc: BMC,
  bootMACAddress: text,
  bootMode: text,
  hardwareProfile: text,
  rootDeviceHints: ROOT_DEVICE_HINTS,
  networkConfig: raw,
});

export const BARE_METAL = struct({
  ...VIP_FIELDS,
  hosts: list(HOST),
  libvirtURI: text,
  externalBridge: text,
  externalMACAddress: text,
  provisioningNetwork: choice('Managed', 'Unmanaged', 'Disabled'),
  provisioningNetworkCIDR: cidr,
  provisioningNetworkGateway: since('4.22', text),
  provisioningNetworkInterface: text,
  provisioningBridge: text,
  provisioningMACAddress: text,
  provisioningDHCPRange: text,
  bootstrapProvisioningIP: text,
  clusterProvisioningIP: text,
  bootstrapOSImage: text,
  clusterOSImage: text,
  bootstrapExternalStaticIP: text,
  bootstrapExternalStaticGateway: text,
  bootstrapExternalStaticDNS: text,
  additionalNTPServers: since('4.18', texts),
  bmcVerifyCA: since('4.21', text),
  defaultMachinePlatform: struct({}),
  // Deprecated.
  provisioningHostIP: text,
  provisioningDHCPExternal: bool,
});
