main:
  version: string
  debug persist: bool
  machine: machine
  cluster: cluster

strings: { $values: string }
arguments: { $values: any }
keyPair: { $is: { crt key: base64 }, $replace: true }
switch: { enabled: bool }
optOut: { disabled: bool }

machine:
  type token: string
  ca: keyPair
  acceptedCAs: [{ crt: base64 }]
  certSANs: [string]
  controlPlane: { controllerManager scheduler: optOut }
  kubelet: kubelet
  pods: [object]
  network: network
  disks:
    {
      $is: [{ device: string, partitions: { $is: [{ size: bytes, mountpoint: string }], $noNull: true } }],
      $noNull: true,
    }
  install: install
  files: [{ content path op: string, permissions: uint32 }]
  env sysctls sysfs nodeLabels nodeAnnotations nodeTaints: strings
  time: { disabled: bool, servers: [string], bootTimeout: duration }
  registries: registries
  systemDiskEncryption: { state ephemeral: systemEncryption }
  features: features
  udev: { rules: [string] }
  logging: { destinations: [{ endpoint: url, format: string, extraTags: strings }] }
  kernel: { modules: [{ name: string, parameters: [string] }] }
  seccompProfiles: [{ name: string, value: object }]
  baseRuntimeSpecOverrides: object

kubelet:
  image: string
  clusterDNS: [string]
  extraArgs: strings
  extraArgs@1.13: arguments
  extraMounts:
    - destination type source: string
      options: [string]
      uidMappings gidMappings: [{ containerID hostID size: uint32 }]
  extraConfig credentialProviderConfig: object
  defaultRuntimeSeccompProfileEnabled registerWithFQDN skipNodeRegistration disableManifestsDirectory: bool
  nodeIP: { validSubnets: [string] }

install:
  disk image: string
  diskSelector: { size: size-condition, name model serial modalias uuid wwid type busPath: string }
  extraKernelArgs: [string]
  extensions: [{ image: string }]
  bootloader wipe legacyBIOSSupport grubUseUKICmdline: bool

registries:
  mirrors: { $values: { endpoints: [string], overridePath skipFallback: bool } }
  config:
    $values:
      tls: { clientIdentity: keyPair, ca: base64, insecureSkipVerify: bool }
      auth: { username password auth identityToken: string }

cipher: { cipher: string, keySize blockSize: uint, options: [string] }
keySlot: { slot: int, static: { passphrase: string }, nodeID: {}, kms: { endpoint: string } }
systemEncryption:
  $include: cipher
  provider: string
  keys: { $is: [{ $include: keySlot, tpm: { checkSecurebootStatusOnEnroll: bool } }], $noNull: true }

features:
  rbac stableHostname apidCheckExtKeyUsage diskQuotaSupport: bool
  kubernetesTalosAPIAccess: { enabled: bool, allowedRoles allowedKubernetesNamespaces: [string] }
  kubePrism: { enabled: bool, port: int }
  hostDNS: { enabled forwardKubeDNSToHost resolveMemberNames: bool }
  imageCache: { localEnabled: bool }
  nodeAddressSortAlgorithm: string

network:
  hostname: string
  interfaces: { $is: [interface], $mergeBy: [interface, deviceSelector], $noNull: true }
  nameservers searchDomains: [string]
  extraHostEntries: [{ ip: string, aliases: [string] }]
  kubespan: kubespan
  disableSearchDomain: bool

kubespan:
  enabled advertiseKubernetesNetworks allowDownPeerBypass harvestExtraEndpoints: bool
  mtu: uint32
  filters: { endpoints excludeAdvertisedNetworks: [string] }

addressing:
  addresses: [string]
  cidr: string
  dhcp: bool
  dhcpOptions: { routeMetric: uint32, ipv4 ipv6: bool, duidv6: string }
  vip: { ip: string, equinixMetal hcloud: { apiToken: string } }
route: { network gateway source: string, metric mtu: uint32 }
deviceSelector: { busPath hardwareAddr permanentAddr pciID driver: string, physical: bool }

interface:
  $include: addressing
  interface: string
  deviceSelector: deviceSelector
  routes: { $is: [route], $noNull: true }
  mtu: int
  ignore dummy: bool
  bond: bond
  bridge: { interfaces: [string], stp: switch, vlan: { vlanFiltering: bool } }
  bridgePort: { master: string }
  vlans:
    { $is: [{ $include: addressing, vlanId: uint16, mtu: uint32, routes: [route] }], $mergeBy: [vlanId], $noNull: true }
  wireguard:
    privateKey: string
    listenPort firewallMark: int
    peers:
      {
        $is: [{ publicKey endpoint: string, persistentKeepaliveInterval: duration, allowedIPs: [string] }],
        $noNull: true,
      }

bond:
  interfaces arpIPTarget: [string]
  deviceSelectors: [deviceSelector]
  mode xmitHashPolicy lacpRate adActorSystem arpValidate arpAllTargets primary primaryReselect failOverMac adSelect: string
  miimon updelay downdelay arpInterval resendIgmp minLinks lpInterval packetsPerSlave peerNotifyDelay: uint32
  adActorSysPrio adUserPortKey: uint16
  numPeerNotif tlbDynamicLb allSlavesActive: uint8
  useCarrier: bool

program: { image: string, extraArgs: strings, extraArgs@1.13: arguments }
staticPod:
  $include: program
  extraVolumes: [{ hostPath mountPath: string, readonly: bool }]
  env: strings
  resources: { requests limits: object }

cluster:
  id secret clusterName token aescbcEncryptionSecret secretboxEncryptionSecret: string
  controlPlane: { endpoint: url, localAPIServerPort: int }
  network:
    cni: { name: string, urls: [string], flannel: { extraArgs: [string], kubeNetworkPoliciesEnabled@1.13: bool } }
    dnsDomain: string
    podSubnets serviceSubnets: { $is: [string], $replace: true }
  ca aggregatorCA: keyPair
  acceptedCAs: [{ crt: base64 }]
  serviceAccount: { key: base64 }
  apiServer:
    $include: staticPod
    certSANs: [string]
    disablePodSecurityPolicy: bool
    admissionControl: { $is: [{ name: string, configuration: object }], $mergeBy: [name] }
    auditPolicy: { $is: object, $replace: true }
    authorizationConfig: { $is: [{ type name: string, webhook: object }], $noNull: true }
  controllerManager: staticPod
  scheduler: { $include: staticPod, config: object }
  proxy: { $include: program, disabled: bool, mode: string }
  etcd: { $include: program, ca: keyPair, subnet: string, advertisedSubnets listenSubnets: [string] }
  discovery: { enabled: bool, registries: { kubernetes: optOut, service: { disabled: bool, endpoint: string } } }
  coreDNS: { disabled: bool, image: string }
  externalCloudProvider: { enabled: bool, manifests: [string] }
  extraManifests: [string]
  extraManifestHeaders: strings
  inlineManifests: [{ name contents: string }]
  adminKubeconfig: { certLifetime: duration }
  allowSchedulingOnMasters allowSchedulingOnControlPlanes: bool
