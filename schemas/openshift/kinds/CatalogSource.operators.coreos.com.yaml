versions: [v1alpha1]
scope: Namespaced
statusSubresource: true

schema:
  only:
    spec!:
      only:
        sourceType!: string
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
        updateStrategy: { only: { registryPoll: { only: { interval: string } } } }
        grpcPodConfig:
          only:
            nodeSelector: StringMap
            tolerations: Tolerations
            affinity: core.v1.Affinity
            priorityClassName: string
            memoryTarget: quantity
            securityContextConfig: { enum: [legacy, restricted] }
            extractContent:
              only: { catalogDir!: string, cacheDir: string }
              when: [{ to: "4.19", required: [catalogDir, cacheDir] }]
