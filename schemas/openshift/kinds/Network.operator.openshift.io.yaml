versions: [v1]
scope: Cluster
statusSubresource: true

schema:
  only:
    spec:
      only:
        managementState: ManagementState
        logLevel: LogLevel
        operatorLogLevel: LogLevel
        observedConfig: Overrides
        unsupportedConfigOverrides: Overrides
        clusterNetwork: [ClusterNetwork]
        serviceNetwork: [string]
        defaultNetwork:
          {
            only:
              { type: string, ovnKubernetesConfig: Ovn, openshiftSDNConfig: Sdn, kuryrConfig: { is: any, to: "4.14" } },
          }
        additionalNetworks: { is: [AdditionalNetwork], when: [{ from: "4.17", keys: [name] }] }
        additionalRoutingCapabilities:
          from: "4.17"
          gated: "4.18"
          only: { providers!: { is: [{ enum: [FRR] }], minItems: 1, maxItems: 1 } }
        disableMultiNetwork: boolean
        useMultiNetworkPolicy: boolean
        disableNetworkDiagnostics: boolean
        deployKubeProxy: boolean
        kubeProxyConfig:
          only: { bindAddress: string, iptablesSyncPeriod: string, proxyArguments: { values: [string] } }
        exportNetworkFlows: { only: { netFlow: Flows, sFlow: Flows, ipfix: Flows } }
        migration: Migration
      when:
        - from: "4.19"
          rules:
            route advertisements need the provider FRR in additionalRoutingCapabilities: >-
              !(has(self.defaultNetwork) && has(self.defaultNetwork.ovnKubernetesConfig) &&
              has(self.defaultNetwork.ovnKubernetesConfig.routeAdvertisements) &&
              self.defaultNetwork.ovnKubernetesConfig.routeAdvertisements == 'Enabled') ||
              has(self.additionalRoutingCapabilities)

definitions:
  Positive: { is: int32, minimum: 1 }

  Sdn:
    only: { mode: string, mtu: Count, vxlanPort: Count, enableUnidling: boolean, useExternalOpenvswitch: boolean }

  Ovn:
    only:
      mtu: Count
      genevePort: Positive
      v4InternalSubnet: string
      v6InternalSubnet: string
      ipv4: { only: { internalJoinSubnet: V4Subnet, internalTransitSwitchSubnet: V4Subnet } }
      ipv6:
        only:
          internalJoinSubnet: { is: V6Subnet, maxLength: 48 }
          internalTransitSwitchSubnet: { is: V6Subnet, maxLength: 48 }
      gatewayConfig:
        only:
          routingViaHost: boolean
          ipForwarding: string
          ipv4: { only: { internalMasqueradeSubnet: V4Masquerade } }
          ipv6: { only: { internalMasqueradeSubnet: V6Subnet } }
      egressIPConfig: { only: { reachabilityTotalTimeoutSeconds: { is: Count, maximum: 60 } } }
      hybridOverlayConfig: { only: { hybridClusterNetwork: [ClusterNetwork], hybridOverlayVXLANPort: int32 } }
      ipsecConfig:
        only:
          mode: { enum: [Disabled, External, Full] }
          full: { only: { encapsulation: { enum: [Always, Auto] } }, minProperties: 1 }
        rules:
          full goes only with mode Full: "!has(self.full) || (has(self.mode) && self.mode == 'Full')"
      policyAuditConfig:
        only:
          destination: string
          syslogFacility: string
          rateLimit: Positive
          maxFileSize: Positive
          maxLogFiles: Positive
      routeAdvertisements: { enum: ["", Enabled, Disabled], from: "4.17", gated: "4.18" }
      transport: { is: any, from: "4.22" }
      noOverlayConfig: { is: any, from: "4.22" }
      bgpManagedConfig: { is: any, from: "4.22" }

  V4Subnet:
    is: string
    rules:
      it must be an IPv4 CIDR of /30 or wider, outside 0.0.0.0/8: >-
        isCIDR(self) && !self.contains(':') && !self.startsWith('0.') && cidr(self).prefixLength() < 31

  V4Masquerade:
    is: string
    rules:
      it must be an IPv4 CIDR of /29 or wider, outside 0.0.0.0/8: >-
        isCIDR(self) && !self.contains(':') && !self.startsWith('0.') && cidr(self).prefixLength() < 30

  V6Subnet:
    is: string
    rules:
      it must be an IPv6 CIDR of /125 or wider: isCIDR(self) && self.contains(':') && cidr(self).prefixLength() < 126

  Flows:
    only:
      collectors:
        minItems: 1
        maxItems: 10
        # An IPv4 address and a port.
        is:
          [
            {
              pattern: '^((1?\d?\d|2[0-4]\d|25[0-5])\.){3}(1?\d?\d|2[0-4]\d|25[0-5]):([1-9]\d{0,3}|[1-5]\d{4}|6[0-4]\d{3}|65[0-4]\d\d|655[0-2]\d|6553[0-5])$',
            },
          ]

  AdditionalNetwork:
    when: [{ from: "4.17", required: [name] }]
    only:
      type: string
      name: string
      namespace: string
      rawCNIConfig: string
      simpleMacvlanConfig:
        only:
          master: string
          mode: string
          mtu: Count
          ipamConfig:
            only:
              type: string
              staticIPAMConfig:
                only:
                  addresses: [{ only: { address: string, gateway: string } }]
                  routes: [{ only: { destination: string, gateway: string } }]
                  dns: { only: { domain: string, nameservers: [string], search: [string] } }

  MtuChange: { only: { from: Count, to: Count } }
  Migration:
    only:
      networkType: string
      mode: { enum: ["", Live, Offline] }
      mtu: { only: { machine: MtuChange, network: MtuChange } }
      features: { only: { egressIP: boolean, egressFirewall: boolean, multicast: boolean } }
    rules:
      only a live migration changes the MTU and the network type together: >-
        !(has(self.mtu) && has(self.networkType) && self.networkType != '') || (has(self.mode) && self.mode == 'Live')
