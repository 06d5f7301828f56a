versions: [v1]
scope: Cluster
statusSubresource: true

schema:
  only:
    spec!:
      only:
        httpProxy: string
        httpsProxy: string
        noProxy: string
        readinessEndpoints: [string]
        trustedCA: Named
