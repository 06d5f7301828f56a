versions: [v1alpha1]
scope: Namespaced
statusSubresource: true

schema:
  complete: true
  required: [spec]
  fields:
    spec:
      complete: true
      required: [name, source, sourceNamespace]
      fields:
        name: string
        channel: string
        source: string
        sourceNamespace: string
        startingCSV: string
        installPlanApproval: string
        config:
          complete: true
          fields:
            env: [EnvVar]
            envFrom: [object]
            resources: Resources
            volumes: [Volume]
            volumeMounts: [VolumeMount]
            selector: LabelSelector
            nodeSelector: StringMap
            tolerations: [Toleration]
            affinity: object
            annotations: StringMap
