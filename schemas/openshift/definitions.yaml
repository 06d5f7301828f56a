StringMap: { values: string }
LabelSelector: meta.v1.LabelSelector
Tolerations: [core.v1.Toleration]
Count: { is: int32, minimum: 0 }
Port: { is: int32, minimum: 1, maximum: 65535 }
Text: { is: string, minLength: 1 }
int32: { is: integer, format: int32 }

# A Secret or a ConfigMap, in a namespace that the operator decides.
Named: { only: { name!: string } }

Icon: { only: { base64data!: string, mediatype!: string } }
ClusterNetwork: { only: { cidr: string, hostPrefix: Count } }
HostName: { pattern: '^[a-zA-Z0-9]([a-zA-Z0-9-]{0,61}[a-zA-Z0-9])?(\.[a-zA-Z0-9]([a-zA-Z0-9-]{0,61}[a-zA-Z0-9])?)*$' }

PlatformType:
  enum:
    [
      "",
      AlibabaCloud,
      AWS,
      Azure,
      BareMetal,
      EquinixMetal,
      External,
      GCP,
      IBMCloud,
      KubeVirt,
      Libvirt,
      None,
      Nutanix,
      OpenStack,
      oVirt,
      PowerVS,
      VSphere,
    ]

LogLevel: { enum: ["", Normal, Debug, Trace, TraceAll] }
ManagementState: { pattern: "^(Managed|Unmanaged|Force|Removed)$" }
Overrides: { is: object, nullable: true }

TlsProfile:
  only:
    type: { enum: [Old, Intermediate, Modern, Custom] }
    old: { only: {}, nullable: true }
    intermediate: { only: {}, nullable: true }
    modern: { only: {}, nullable: true }
    custom:
      nullable: true
      only:
        ciphers: [string]
        minTLSVersion: { enum: [VersionTLS10, VersionTLS11, VersionTLS12, VersionTLS13] }

ImageMirror:
  only:
    source!:
      {
        pattern: '^\*(\.[a-zA-Z0-9]+(-+[a-zA-Z0-9]+)*)+$|^[a-zA-Z0-9]+((\.|-+)[a-zA-Z0-9]+)*(:\d+)?(/[a-z0-9]+((\.|__?|-+)[a-z0-9]+)*)*$',
      }
    mirrors:
      unique: true
      is: [{ pattern: '^[a-zA-Z0-9]+((\.|-+)[a-zA-Z0-9]+)*(:\d+)?(/[a-z0-9]+((\.|__?|-+)[a-z0-9]+)*)*$' }]
    mirrorSourcePolicy: { enum: [NeverContactSource, AllowContactingSource] }

HeaderName: { pattern: "^[\\w!#$%&'*+.^`|~-]+$" }

# A kind that uses these defines ChangeableHeader, the names that it lets people set or delete.
HeaderActions:
  only:
    request:
      is: HeaderChanges
      rules:
        a value has no control characters, and % only as %%, %[req.hdr(NAME)] or %[ssl_c_der]: >-
          self.all(change, !has(change.action.set) || change.action.set.value.matches(
          r'^([^%[:cntrl:]]|%%|%(\{[-+QXE,]+\})?\[(req\.hdr\([0-9A-Za-z-]+\)|ssl_c_der)(,lower|,base64)*\])+$'))
    response:
      is: HeaderChanges
      rules:
        a value has no control characters, and % only as %%, %[res.hdr(NAME)] or %[ssl_c_der]: >-
          self.all(change, !has(change.action.set) || change.action.set.value.matches(
          r'^([^%[:cntrl:]]|%%|%(\{[-+QXE,]+\})?\[(res\.hdr\([0-9A-Za-z-]+\)|ssl_c_der)(,lower|,base64)*\])+$'))

HeaderChanges:
  keys: [name]
  maxItems: 20
  is:
    - only:
        name!: { is: ChangeableHeader, maxLength: 255 }
        action!:
          only:
            type!: { enum: [Set, Delete] }
            set: { only: { value!: { is: Text, maxLength: 16384 } } }
          rules:
            set goes with type Set, and only with it: has(self.set) == (self.type == 'Set')

MachineMetadata:
  only:
    name: string
    generateName: string
    namespace: string
    labels: StringMap
    annotations: StringMap
    ownerReferences: { is: [meta.v1.OwnerReference], when: [{ from: "4.17", keys: [uid] }] }

MachineHooks:
  keys: [name]
  is:
    - only:
        name!: { pattern: '^([a-z0-9.-]+/)?[A-Za-z0-9]([\w.-]*[A-Za-z0-9])?$', minLength: 3, maxLength: 256 }
        owner!: { is: string, minLength: 3, maxLength: 512 }

MachineSpec:
  only:
    metadata: MachineMetadata
    authoritativeAPI: any
    providerID: string
    providerSpec: { only: { value: object } }
    lifecycleHooks: { only: { preDrain: MachineHooks, preTerminate: MachineHooks } }
    taints: [core.v1.Taint]
