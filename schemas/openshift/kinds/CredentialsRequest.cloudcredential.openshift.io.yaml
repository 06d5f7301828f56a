versions: [v1]
scope: Namespaced
statusSubresource: true

schema:
  only:
    spec!:
      only:
        secretRef!: core.v1.ObjectReference
        providerSpec: object
        serviceAccountNames: [string]
        cloudTokenPath: string
