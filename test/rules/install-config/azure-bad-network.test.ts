import { configOn } from '../../../src/rule-api/example-builders/install-config.ts';
import { testRule } from '../../support/rule-tester.ts';

await testRule('install-config/azure-bad-network', {
  example: [
    'error install-config/azure-bad-network install-config.yaml:4:88 platform.azure.outboundType is UserDefinedRouting, which needs an existing virtualNetwork.',
  ],
  invalid: [
    [
      configOn('azure', { own: 'virtualNetwork: shared', release: '4.18' }),
      'error install-config/azure-bad-network install-config.yaml:4:12 platform.azure.computeSubnet is missing or empty, but virtualNetwork is set.',
      'error install-config/azure-bad-network install-config.yaml:4:12 platform.azure.controlPlaneSubnet is missing or empty, but virtualNetwork is set.',
      'error install-config/azure-bad-network install-config.yaml:4:12 platform.azure.networkResourceGroupName is missing or empty, but virtualNetwork is set.',
    ],
    [
      configOn('azure', { own: 'computeSubnet: workers', release: '4.18' }),
      'error install-config/azure-bad-network install-config.yaml:4:12 platform.azure.networkResourceGroupName is missing or empty, but a subnet is named.',
      'error install-config/azure-bad-network install-config.yaml:4:12 platform.azure.virtualNetwork is missing or empty, but a subnet is named.',
    ],
    [
      {
        files: {
          'install-config.yaml': `apiVersion: v1
baseDomain: example.com
metadata: {name: demo}
platform:
  azure: {region: westeurope, baseDomainResourceGroupName: dns, outboundType: NATGatewayMultiZone}
pullSecret: "{\\"auths\\":{\\"example.com\\":{\\"auth\\":\\"ZGVtbzpkZW1v\\"}}}"
`,
        },
        options: { release: '4.20' },
      },
      'error install-config/azure-bad-network install-config.yaml:5:79 platform.azure.outboundType is "NATGatewayMultiZone", but it must be "Loadbalancer", "UserDefinedRouting" or "NATGatewaySingleZone".',
    ],
    [
      {
        files: {
          'install-config.yaml': `apiVersion: v1
baseDomain: example.com
metadata: {name: demo}
platform:
  azure:
    region: westeurope
    baseDomainResourceGroupName: dns
    outboundType: NatGateway
    virtualNetwork: a
    networkResourceGroupName: b
    controlPlaneSubnet: c
    computeSubnet: d
pullSecret: "{\\"auths\\":{\\"example.com\\":{\\"auth\\":\\"ZGVtbzpkZW1v\\"}}}"
`,
        },
        options: { release: '4.19' },
      },
      'error install-config/azure-bad-network install-config.yaml:8:19 platform.azure.outboundType is NatGateway, which an existing virtualNetwork cannot have.',
    ],
  ],
});
