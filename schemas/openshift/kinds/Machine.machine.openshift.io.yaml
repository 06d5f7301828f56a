versions: [v1beta1]
scope: Namespaced
statusSubresource: true

schema:
  only:
    spec: MachineSpec
