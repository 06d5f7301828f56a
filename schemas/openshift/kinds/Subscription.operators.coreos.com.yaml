versions: [v1alpha1]
scope: Namespaced
statusSubresource: true

schema:
  only:
    spec!:
      only:
        name!: string
        source!: string
        sourceNamespace!: string
        channel: string
        startingCSV: string
        installPlanApproval: string
        config:
          only:
            env: [core.v1.EnvVar]
            envFrom: [core.v1.EnvFromSource]
            resources: core.v1.ResourceRequirements
            volumes: [core.v1.Volume]
            volumeMounts: [core.v1.VolumeMount]
            selector: LabelSelector
            nodeSelector: StringMap
            tolerations: Tolerations
            affinity: core.v1.Affinity
            annotations: StringMap
