# What the installer's own types and checks hold to. Its published schema is stricter, and is not used by it.
schema:
  complete: true
  required: [apiVersion, metadata, baseDomain, platform]
  fields:
    apiVersion: { enum: [v1, v1beta3, v1beta4] }
    kind: string
    metadata: { required: [name], fields: { name: string } }
    baseDomain: string
    pullSecret: string
    sshKey: string
    additionalTrustBundle: string
    additionalTrustBundlePolicy: { enum: [Proxyonly, Always] }
    controlPlane: Pool
    arbiter: { is: Pool, from: 19 }
    compute: [Pool]
    platform:
      fields:
        aws: object
        azure: object
        baremetal: object
        external: object
        gcp: object
        ibmcloud: object
        none: object
        nutanix: object
        openstack: object
        powervs: object
        vsphere: object
    networking:
      complete: true
      fields:
        networkType: string
        machineNetwork: [{ complete: true, fields: { cidr: string } }]
        clusterNetwork: [ClusterNetwork]
        serviceNetwork: [string]
        clusterNetworkMTU: integer
        ovnKubernetesConfig: { is: object, from: 18 }
        type: string
        machineCIDR: string
        serviceCIDR: string
        clusterNetworks: [ClusterNetwork]
    proxy: { complete: true, fields: { httpProxy: string, httpsProxy: string, noProxy: string } }
    imageDigestSources: [Mirror]
    imageContentSources: [Mirror]
    publish: { enum: [External, Internal, Mixed] }
    operatorPublishingStrategy: { complete: true, fields: { apiserver: string, ingress: string } }
    credentialsMode: { enum: [Mint, Passthrough, Manual] }
    capabilities: { complete: true, fields: { baselineCapabilitySet: string, additionalEnabledCapabilities: [string] } }
    featureSet: string
    featureGates: [string]
    fips: boolean
    cpuPartitioningMode: string
    bootstrapInPlace: { complete: true, fields: { installationDisk: string } }
    osImageStream: { is: string, from: 22 }

definitions:
  Pool:
    fields:
      name: string
      replicas: integer
      hyperthreading: { enum: [Enabled, Disabled] }
      architecture: { enum: [amd64, arm64, ppc64le, s390x] }
      platform: object
  ClusterNetwork: { complete: true, fields: { cidr: string, hostPrefix: integer, hostSubnetLength: integer } }
  Mirror: { fields: { source: string, mirrors: [string] } }
