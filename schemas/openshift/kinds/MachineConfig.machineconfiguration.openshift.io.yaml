versions: [v1]
scope: Cluster

schema:
  complete: true
  fields:
    spec:
      complete: true
      fields:
        config: object
        kernelArguments: { is: [string], nullable: true }
        kernelType: string
        extensions: [string]
        fips: boolean
        osImageURL: string
        baseOSExtensionsContainerImage: string
