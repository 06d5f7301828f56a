versions: [v1beta1]
scope: Namespaced
statusSubresource: true

schema:
  complete: true
  fields:
    spec:
      complete: true
      fields:
        replicas: { is: integer, default: 1 }
        minReadySeconds: integer
        deletePolicy: { enum: [Random, Newest, Oldest] }
        authoritativeAPI: any
        selector: LabelSelector
        template: { complete: true, fields: { metadata: MachineMetadata, spec: MachineSpec } }
