versions: [v1beta1]
scope: Namespaced
statusSubresource: true

schema:
  fields:
    spec:
      fields:
        clusterRef: { only: { name: string, namespace: string } }
        pullSecretRef: { fields: { name: string } }
        cpuArchitecture: string
        sshAuthorizedKey: string
        additionalNTPSources: [string]
        additionalTrustBundle: string
        ignitionConfigOverride: string
        agentLabels: { values: string }
        proxy: { fields: { httpProxy: string, httpsProxy: string, noProxy: string } }
        kernelArguments: [{ only: { operation: string, value: string } }]
        nmStateConfigLabelSelector: { fields: { matchLabels: { values: string } } }
