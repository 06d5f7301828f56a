versions: [v1beta1]
scope: Namespaced
statusSubresource: true
specReplicasPath: .spec.replicas

schema:
  only:
    spec:
      only:
        replicas: { is: int32, default: 1 }
        minReadySeconds: int32
        deletePolicy: { enum: [Random, Newest, Oldest] }
        authoritativeAPI: any
        selector: LabelSelector
        template: { only: { metadata: MachineMetadata, spec: MachineSpec } }
