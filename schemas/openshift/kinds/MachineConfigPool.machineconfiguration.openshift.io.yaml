versions: [v1]
scope: Cluster
statusSubresource: true

schema:
  only:
    spec!:
      only:
        machineConfigSelector: LabelSelector
        nodeSelector: LabelSelector
        paused: boolean
        maxUnavailable: int-or-string
        osImageStream: { is: any, from: "4.21" }
        pinnedImageSets:
          gated: "4.18"
          is: [{ only: { name!: { is: HostName, maxLength: 253 } } }]
          keys: [name]
          maxItems: 100
        configuration:
          only:
            name: string
            source: [core.v1.ObjectReference]
            apiVersion: string
            kind: string
            namespace: string
            uid: string
            resourceVersion: string
            fieldPath: string
