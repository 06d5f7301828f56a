versions: [v1, v1alpha2]
scope: Namespaced
statusSubresource: true

schema:
  only:
    spec:
      only:
        targetNamespaces: { is: [string], unique: true }
        selector: LabelSelector
        serviceAccountName: string
        staticProvidedAPIs: boolean
        upgradeStrategy: { enum: [Default, TechPreviewUnsafeFailForward] }

schemaOfVersion:
  v1alpha2:
    only:
      spec:
        only:
          targetNamespaces: [string]
          selector: LabelSelector
          serviceAccountName: string
          staticProvidedAPIs: boolean
