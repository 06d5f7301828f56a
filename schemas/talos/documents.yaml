# Every kind also has apiVersion and kind.
kinds:
  EventSinkConfig@5: { endpoint: string }
  KmsgLogConfig@5: { name: string, url: url }
  SideroLinkConfig@5: { apiUrl: url, uniqueToken: string }

  NetworkDefaultActionConfig@6: { ingress: accept|block }
  NetworkRuleConfig@6:
    name: string
    portSelector: { ports: { $is: [port-range], $replace: true }, protocol: tcp|udp|icmp|icmpv6 }
    ingress: { $is: [{ subnet except: prefix }], $replace: true }

  ExtensionServiceConfig@7:
    name: string
    configFiles: { $is: [{ content mountPath: string }], $mergeBy: [mountPath] }
    environment: [string]
  WatchdogTimerConfig@7: { device: string, timeout: duration }

  KubeSpanEndpointsConfig@8: { extraAnnouncedEndpoints: [address-port] }
  TrustedRootsConfig@8: { name certificates: string }
  VolumeConfig@8: { $include: volume, mount@13: { secure: bool } }

  EthernetConfig@10:
    name: string
    features: { $values: bool }
    rings: { rx tx rx-mini rx-jumbo rx-buf-len cqe-size tx-push-buf-len: uint32, tx-push rx-push tcp-data-split: bool }
    channels: { rx tx other combined: uint32 }
    wakeOnLan: [phy|unicast|multicast|broadcast|magic|magicsecure|filter]
  PCIDriverRebindConfig@10: { name targetDriver: string }
  UserVolumeConfig@10:
    $include: volume
    volumeType: partition|disk|directory|tmpfs|symlink|overlay
    filesystem: { type: none|xfs|ext4|vfat|iso9660|swap, projectQuotaSupport: bool }
    mount@13: { disableAccessTime secure: bool }

  ExistingVolumeConfig@11:
    name: string
    discovery: { volumeSelector: selector }
    mount: { readOnly disableAccessTime@13 secure@13: bool }
  RawVolumeConfig@11 SwapVolumeConfig@11: volume
  ZswapConfig@11: { maxPoolPercent: int, shrinkerEnabled: bool }

  BondConfig@12:
    $include: link
    hardwareAddr: hex
    links: [string]
    bondMode: balance-rr|active-backup|balance-xor|broadcast|802.3ad|balance-tlb|balance-alb
    xmitHashPolicy: layer2|layer3+4|layer2+3|encap2+3|encap3+4
    arpValidate: none|active|backup|all|filter|filter-active|filter-backup
    arpAllTargets: any|all
    lacpRate: slow|fast
    failOverMac: fail-over-mac
    adSelect: stable|bandwidth|count
    adLACPActive: on|off
    primaryReselect: always|better|failure
    arpIpTargets nsIp6Targets: [address]
    miimon updelay downdelay arpInterval resendIGMP minLinks lpInterval packetsPerSlave peerNotifDelay: uint32
    adActorSysPrio adUserPortKey: uint16
    numPeerNotif tlbLogicalLb allSlavesActive missedMax: uint8
    useCarrier: bool
  BridgeConfig@12: { $include: link, hardwareAddr: hex, links: [string], stp: switch, vlan: { filtering: bool } }
  DHCPv4Config@12 DHCPv6Config@12:
    name: string
    routeMetric: uint32
    ignoreHostname: bool
    clientIdentifier: none|mac|duid
    duidRaw: hex
  DummyLinkConfig@12: { $include: link, hardwareAddr: hex }
  HCloudVIPConfig@12: { name link apiToken: string }
  HostnameConfig@12: { auto: stable|off|talos-addr, hostname: string }
  Layer2VIPConfig@12: { name link: string }
  LinkAliasConfig@12: { name: string, selector: selector }
  LinkConfig@12: link
  OOMConfig@12:
    triggerExpression cgroupRankingExpression: expression
    sampleInterval: duration
    strictCgroupClassOrdering: bool
  RegistryAuthConfig@12: { name username password auth identityToken: string }
  RegistryMirrorConfig@12: { name: string, endpoints: [{ url: url, overridePath: bool }], skipFallback: bool }
  RegistryTLSConfig@12: { name ca: string, clientIdentity: { cert key: string }, insecureSkipVerify: bool }
  ResolverConfig@12: { nameservers: [{ address: address }], searchDomains: { domains: [string], disableDefault: bool } }
  StaticHostConfig@12: { name: string, hostnames: [string] }
  TimeSyncConfig@12: { enabled: bool, bootTimeout: duration, ntp: { servers: [string] }, ptp: { devices: [string] } }
  VLANConfig@12: { $include: link, vlanID: uint16, vlanMode: 802.1q|802.1ad, parent: string }
  WireguardConfig@12:
    $include: link
    privateKey: string
    listenPort firewallMark: int
    peers:
      - publicKey presharedKey: string
        endpoint: address-port
        persistentKeepaliveInterval: duration
        allowedIPs: [prefix]

  BlackholeRouteConfig@13: { name: string, metric: uint32 }
  EnvironmentConfig@13: { variables: strings }
  ExternalVolumeConfig@13:
    name filesystemType: string
    mount: { readOnly disableAccessTime secure: bool, virtiofs: { tag: string } }
  ImageVerificationConfig@13:
    rules:
      [
        {
          image: string,
          skip deny: bool,
          keyless: { issuer subject subjectRegex: string },
          publicKey: { certificate: string },
        },
      ]
  KubeSpanConfig@13: kubespan
  RoutingRuleConfig@13:
    { name action iifName oifName: string, src dst: prefix, table: routing-table, fwMark fwMask: uint32 }
  TCPProbeConfig@13: { name endpoint: string, interval timeout: duration, failureThreshold: int }
  VRFConfig@13: { $include: link, hardwareAddr: hex, links: [string], table: routing-table }

  # Talos 1.14 is known by the names of its kinds, and by the keys that rules read.
  KubeNetworkConfig@14: { podSubnets serviceSubnets: { $is: [string], $replace: true } }
  KubeClusterConfig@14: { endpoint: url }
  KubeInlineManifestConfig@14: { name manifest: string }
  KubeNodeConfig@14: { taints: strings }
  ? BGPInstanceConfig@14 CRIBaseRuntimeSpecConfig@14 CRICustomizationConfig@14 ContainerConfig@14
    DiscoveryIdentityConfig@14 DiscoveryServiceConfig@14 EtcFileConfig@14 FilesystemScrubConfig@14
    FilesystemTrimConfig@14 HTTPProbeConfig@14 ImageCacheConfig@14 KernelModuleConfig@14 KubeAPIServerCAConfig@14
    KubeAPIServerConfig@14 KubeAdmissionControlConfig@14 KubeAggregatorCAConfig@14 KubeAuditPolicyConfig@14
    KubeAuthenticationConfig@14 KubeAuthorizerConfig@14 KubeControllerManagerConfig@14 KubeCoreDNSConfig@14
    KubeCredentialProviderConfig@14 KubeEtcdEncryptionConfig@14 KubeExternalManifestConfig@14 KubeFlannelCNIConfig@14
    KubePrismConfig@14 KubeProxyConfig@14 KubeSchedulerConfig@14 KubeServiceAccountConfig@14 KubeStaticPodConfig@14
    KubeTalosAPIAccessConfig@14 KubeletConfig@14 LVMLogicalVolumeConfig@14 LVMVolumeGroupConfig@14 RAIDArrayConfig@14
    SecurityProfileConfig@14 SysctlConfig@14 SysfsConfig@14 UdevRulesConfig@14 UnattendedInstallConfig@14 VethConfig@14
  : { name: string }

expression: { $is: string, $reset: true }
selector: { match: expression }

link:
  name: string
  up multicast: bool
  mtu: uint32
  addresses: [{ address: prefix, routePriority: uint32 }]
  routes: [{ destination: prefix, gateway source: address, metric mtu: uint32, table: routing-table }]

volume:
  name: string
  provisioning:
    diskSelector: selector
    grow: bool
    minSize: { $is: optional-bytes, $reset: true }
    maxSize: bytes-or-percent
    maxSize@13: string
  encryption:
    $include: cipher
    provider: luks2|none
    keys:
      [{ $include: keySlot, lockToState: bool, tpm: { checkSecurebootStatusOnEnroll: bool, options: { pcrs: [int] } } }]
