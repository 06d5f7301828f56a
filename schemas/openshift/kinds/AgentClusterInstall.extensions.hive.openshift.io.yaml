versions: [v1beta1]
scope: Namespaced
statusSubresource: true

schema:
  fields:
    spec:
      fields:
        clusterDeploymentRef: { fields: { name: string } }
        imageSetRef: { fields: { name: string } }
        apiVIP: string
        apiVIPs: [string]
        ingressVIP: string
        ingressVIPs: [string]
        platformType: string
        sshPublicKey: string
        holdInstallation: boolean
        mastersSchedulable: boolean
        proxy: { fields: { httpProxy: string, httpsProxy: string, noProxy: string } }
        provisionRequirements:
          only: { controlPlaneAgents: integer, arbiterAgents: integer, workerAgents: integer }
        networking:
          only:
            networkType: string
            userManagedNetworking: boolean
            machineNetwork: [{ only: { cidr: string } }]
            clusterNetwork: [{ only: { cidr: string, hostPrefix: integer } }]
            serviceNetwork: [string]
