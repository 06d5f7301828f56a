versions: [v1beta1]
scope: Namespaced
statusSubresource: false

schema:
  fields:
    spec:
      fields:
        config: object
        interfaces: [{ only: { name: string, macAddress: string } }]
