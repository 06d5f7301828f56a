# Every kind also has apiVersion and kind.
kinds:
  EventSinkConfig@1.5: { endpoint: string }
  KmsgLogConfig@1.5: { name: string, url: url }
  SideroLinkConfig@1.5: { apiUrl: url, uniqueToken: string }

  NetworkDefaultActionConfig@1.6: { ingress: accept|block }
  NetworkRuleConfig@1.6:
    name: string
    portSelector: { ports: { $is: [port-range], $replace: true }, protocol: tcp|udp|icmp|icmpv6 }
    ingress: { $is: [{ subnet except: prefix }], $replace: true }

  ExtensionServiceConfig@1.7:
    name: string
    configFiles: { $is: [{ content mountPath: string }], $mergeBy: [mountPath] }
    environment: [string]
  WatchdogTimerConfig@1.7: { device: string, timeout: duration }

  KubeSpanEndpointsConfig@1.8: { extraAnnouncedEndpoints: [address-port] }
  TrustedRootsConfig@1.8: { name certificates: string }
  VolumeConfig@1.8: { $include: volume, mount@1.13: { secure: bool } }

  EthernetConfig@1.10:
    name: string
    features: { $values: bool }
    rings: { rx tx rx-mini rx-jumbo rx-buf-len cqe-size tx-push-buf-len: uint32, tx-push rx-push tcp-data-split: bool }
    channels: { rx tx other combined: uint32 }
    wakeOnLan: [phy|unicast|multicast|broadcast|magic|magicsecure|filter]
  PCIDriverRebindConfig@1.10: { name targetDriver: string }
  UserVolumeConfig@1.10:
    $include: volume
    volumeType: partition|disk|directory|tmpfs|symlink|overlay
    filesystem: { type: none|xfs|ext4|vfat|iso9660|swap, projectQuotaSupport: bool }
    mount@1.13: { disableAccessTime secure: bool }

  ExistingVolumeConfig@1.11:
    name: string
    discovery: { volumeSelector: selector }
    mount: { readOnly disableAccessTime@1.13 secure@1.13: bool }
  RawVolumeConfig@1.11 SwapVolumeConfig@1.11: volume
  ZswapConfig@1.11: { maxPoolPercent: int, shrinkerEnabled: bool }

  BondConfig@1.12:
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
  BridgeConfig@1.12: { $include: link, hardwareAddr: hex, links: [string], stp: switch, vlan: { filtering: bool } }
  DHCPv4Config@1.12 DHCPv6Config@1.12:
    name: string
    routeMetric: uint32
    ignoreHostname: bool
    clientIdentifier: none|mac|duid
    duidRaw: hex
  DummyLinkConfig@1.12: { $include: link, hardwareAddr: hex }
  HCloudVIPConfig@1.12: { name link apiToken: string }
  HostnameConfig@1.12: { auto: stable|off|talos-addr, hostname: string }
  Layer2VIPConfig@1.12: { name link: string }
  LinkAliasConfig@1.12: { name: string, selector: selector }
  LinkConfig@1.12: link
  OOMConfig@1.12:
    triggerExpression cgroupRankingExpression: expression
    sampleInterval: duration
    strictCgroupClassOrdering: bool
  RegistryAuthConfig@1.12: { name username password auth identityToken: string }
  RegistryMirrorConfig@1.12: { name: string, endpoints: [{ url: url, overridePath: bool }], skipFallback: bool }
  RegistryTLSConfig@1.12: { name ca: string, clientIdentity: { cert key: string }, insecureSkipVerify: bool }
  ResolverConfig@1.12:
    { nameservers: [{ address: address }], searchDomains: { domains: [string], disableDefault: bool } }
  StaticHostConfig@1.12: { name: string, hostnames: [string] }
  TimeSyncConfig@1.12: { enabled: bool, bootTimeout: duration, ntp: { servers: [string] }, ptp: { devices: [string] } }
  VLANConfig@1.12: { $include: link, vlanID: uint16, vlanMode: 802.1q|802.1ad, parent: string }
  WireguardConfig@1.12:
    $include: link
    privateKey: string
    listenPort firewallMark: int
    peers:
      - publicKey presharedKey: string
        endpoint: address-port
        persistentKeepaliveInterval: duration
        allowedIPs: [prefix]

  BlackholeRouteConfig@1.13: { name: string, metric: uint32 }
  EnvironmentConfig@1.13: { variables: strings }
  ExternalVolumeConfig@1.13:
    name filesystemType: string
    mount: { readOnly disableAccessTime secure: bool, virtiofs: { tag: string } }
  ImageVerificationConfig@1.13:
    rules:
      [
        {
          image: string,
          skip deny: bool,
          keyless: { issuer subject subjectRegex: string },
          publicKey: { certificate: string },
        },
      ]
  KubeSpanConfig@1.13: kubespan
  RoutingRuleConfig@1.13:
    { name action iifName oifName: string, src dst: prefix, table: routing-table, fwMark fwMask: uint32 }
  TCPProbeConfig@1.13: { name endpoint: string, interval timeout: duration, failureThreshold: int }
  VRFConfig@1.13: { $include: link, hardwareAddr: hex, links: [string], table: routing-table }

  # Talos 1.14 is known by the names of its kinds, and by the keys that rules read.
  KubeNetworkConfig@1.14: { podSubnets serviceSubnets: { $is: [string], $replace: true } }
  KubeClusterConfig@1.14: { endpoint: url }
  KubeInlineManifestConfig@1.14: { name manifest: string }
  KubeNodeConfig@1.14: { taints: strings }
  ? BGPInstanceConfig@1.14 CRIBaseRuntimeSpecConfig@1.14 CRICustomizationConfig@1.14 ContainerConfig@1.14
    DiscoveryIdentityConfig@1.14 DiscoveryServiceConfig@1.14 EtcFileConfig@1.14 FilesystemScrubConfig@1.14
    FilesystemTrimConfig@1.14 HTTPProbeConfig@1.14 ImageCacheConfig@1.14 KernelModuleConfig@1.14 KubeAPIServerCAConfig@1.14
    KubeAPIServerConfig@1.14 KubeAdmissionControlConfig@1.14 KubeAggregatorCAConfig@1.14 KubeAuditPolicyConfig@1.14
    KubeAuthenticationConfig@1.14 KubeAuthorizerConfig@1.14 KubeControllerManagerConfig@1.14 KubeCoreDNSConfig@1.14
    KubeCredentialProviderConfig@1.14 KubeEtcdEncryptionConfig@1.14 KubeExternalManifestConfig@1.14 KubeFlannelCNIConfig@1.14
    KubePrismConfig@1.14 KubeProxyConfig@1.14 KubeSchedulerConfig@1.14 KubeServiceAccountConfig@1.14 KubeStaticPodConfig@1.14
    KubeTalosAPIAccessConfig@1.14 KubeletConfig@1.14 LVMLogicalVolumeConfig@1.14 LVMVolumeGroupConfig@1.14 RAIDArrayConfig@1.14
    SecurityProfileConfig@1.14 SysctlConfig@1.14 SysfsConfig@1.14 UdevRulesConfig@1.14 UnattendedInstallConfig@1.14 VethConfig@1.14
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
    maxSize@1.13: string
  encryption:
    $include: cipher
    provider: luks2|none
    keys:
      [{ $include: keySlot, lockToState: bool, tpm: { checkSecurebootStatusOnEnroll: bool, options: { pcrs: [int] } } }]
