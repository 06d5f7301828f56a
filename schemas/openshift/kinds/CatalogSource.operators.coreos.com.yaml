versions: [v1alpha1]
scope: Namespaced
statusSubresource: true

schema:
  complete: true
  required: [spec]
  fields:
    spec:
      complete: true
      required: [sourceType]
      fields:
        sourceType: string
        image: string
        address: string
        configMap: string
        secrets: [string]
        priority: integer
        runAsRoot: boolean
        displayName: string
        description: string
        publisher: string
        icon: Icon
        updateStrategy:
          complete: true
          fields:
            registryPoll: { complete: true, fields: { interval: string } }
        grpcPodConfig:
          complete: true
          fields:
            nodeSelector: StringMap
            tolerations: [Toleration]
            affinity: object
            priorityClassName: string
            memoryTarget: int-or-string
            securityContextConfig: { enum: [legacy, restricted] }
            extractContent: { complete: true, required: [catalogDir], fields: { catalogDir: string, cacheDir: string } }
