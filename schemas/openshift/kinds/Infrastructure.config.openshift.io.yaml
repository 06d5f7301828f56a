versions: [v1]
scope: Cluster
statusSubresource: true

schema:
  only:
    spec!:
      only:
        cloudConfig: { only: { name: string, key: string } }
        platformSpec:
          only:
            type: PlatformType
            aws:
              only:
                serviceEndpoints: [{ only: { name: { pattern: "^[a-z0-9-]+$" }, url: { pattern: "^https://" } } }]
            powervs:
              only:
                serviceEndpoints: { is: [{ only: { name!: string, url!: { pattern: "^https://" } } }], keys: [name] }
            external: { only: { platformName: string } }
            baremetal: OnPremises
            openstack: OnPremises
            vsphere: VSphere
            nutanix: Nutanix
            alibabaCloud: object
            azure: object
            equinixMetal: object
            gcp: object
            ibmcloud: object
            kubevirt: object
            ovirt: object

definitions:
  Vips:
    is: [{ is: string, rules: { it must be an IP address: isIP(self) } }]
    maxItems: 2
    rules:
      two addresses must be one IPv4 and one IPv6: >-
        self.size() != 2 || !self.all(address, isIP(address)) || self[0].contains(':') != self[1].contains(':')

  MachineNetworks: { is: [{ is: string, rules: { it must be a CIDR: isCIDR(self) } }], maxItems: 32 }
  OnPremises: { only: { apiServerInternalIPs: Vips, ingressIPs: Vips, machineNetworks: MachineNetworks } }

  VSphere:
    only:
      apiServerInternalIPs: Vips
      ingressIPs: Vips
      machineNetworks: MachineNetworks
      nodeNetworking: { only: { internal: NodeNetwork, external: NodeNetwork } }
      vcenters:
        maxItems: 3
        is:
          - only:
              server!: { is: string, maxLength: 255 }
              port: { is: Port, maximum: 32767 }
              datacenters!: { is: [string], unique: true, minItems: 1 }
      failureDomains:
        keys: [name]
        is:
          - only:
              name!: { is: Text, maxLength: 256 }
              server!: { is: Text, maxLength: 255 }
              region!: { is: Text, maxLength: 80 }
              zone!: { is: Text, maxLength: 80 }
              regionAffinity: { is: any, from: "4.19" }
              zoneAffinity: { is: any, from: "4.19" }
              topology!:
                only:
                  datacenter!: { is: string, maxLength: 80 }
                  computeCluster!: { pattern: "^/.*/host/" }
                  resourcePool: { pattern: "^/.*/host/.*/Resources" }
                  datastore!: { pattern: "^/.*/datastore/" }
                  folder: { pattern: "^/.*/vm/" }
                  template: { pattern: "^/.*/vm/" }
                  networks!: { is: [string], minItems: 1, maxItems: 10 }

  Cidr: { is: string, format: cidr }
  NodeNetwork:
    only: { network: string, networkSubnetCidr: { is: [Cidr], unique: true }, excludeNetworkSubnetCidr: [Cidr] }

  Nutanix:
    only:
      prismCentral!: Prism
      prismElements!: { is: [{ only: { name!: { is: string, maxLength: 256 }, endpoint!: Prism } }], keys: [name] }
      failureDomains:
        keys: [name]
        is:
          - only:
              name!: { is: Text, maxLength: 64 }
              cluster!: NutanixId
              subnets!: { is: [NutanixId], minItems: 1, maxItems: 32 }

  Prism: { only: { address!: { is: string, maxLength: 256 }, port!: Port } }
  NutanixId:
    only: { type!: { enum: [UUID, Name] }, uuid: string, name: string }
    rules:
      give the uuid or the name, as type says: >-
        has(self.uuid) == (self.type == 'UUID') && has(self.name) == (self.type == 'Name')
