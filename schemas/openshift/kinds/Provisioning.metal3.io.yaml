versions: [v1alpha1]
scope: Cluster
statusSubresource: true

schema:
  only:
    spec:
      only:
        provisioningNetwork: { enum: [Managed, Unmanaged, Disabled] }
        provisioningNetworkCIDR: string
        provisioningNetworkGateway: { is: string, from: "4.22" }
        provisioningInterface: string
        provisioningMacAddresses: [string]
        provisioningIP: string
        provisioningDHCPRange: string
        provisioningDHCPExternal: boolean
        provisioningDNS: boolean
        provisioningOSDownloadURL: string
        preProvisioningOSDownloadURLs:
          only: { isoURL: string, kernelURL: string, initramfsURL: string, rootfsURL: string }
        bootIsoSource: { enum: [local, http] }
        disableVirtualMediaTLS: boolean
        virtualMediaViaExternalNetwork: boolean
        watchAllNamespaces: boolean
        additionalNTPServers: { is: [string], from: "4.18" }
        unsupportedConfigOverrides: { only: { ironicAgentImage: string }, from: "4.20" }
        externalIPs: { is: [string], from: "4.21" }
        prometheusExporter: { fields: { enabled!: boolean }, from: "4.21" }
