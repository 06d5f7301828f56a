versions: [v1, v1alpha2]
scope: Namespaced
statusSubresource: true

schema:
  complete: true
  fields:
    spec:
      complete: true
      fields:
        targetNamespaces: [string]
        selector: LabelSelector
        serviceAccountName: string
        staticProvidedAPIs: boolean
        upgradeStrategy: { enum: [Default, TechPreviewUnsafeFailForward] }

schemaOfVersion:
  v1alpha2:
    complete: true
    fields:
      spec:
        complete: true
        fields:
          {
            targetNamespaces: [string],
            selector: LabelSelector,
            serviceAccountName: string,
            staticProvidedAPIs: boolean,
          }
