versions: [v1]
scope: Cluster

schema:
  only:
    spec:
      only:
        config: object
        kernelArguments: { is: [string], nullable: true }
        kernelType: string
        extensions: [string]
        fips: boolean
        osImageURL: string
        baseOSExtensionsContainerImage: string
