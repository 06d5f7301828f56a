versions: [v1]
scope: Namespaced
statusSubresource: true

schema:
  fields:
    spec:
      fields:
        clusterName: string
        baseDomain: string
        platform: object
        installed: boolean
        manageDNS: boolean
        preserveOnDelete: boolean
        installAttemptsLimit: integer
        pullSecretRef: { fields: { name: string } }
        clusterInstallRef: { only: { group: string, version: string, kind: string, name: string } }
