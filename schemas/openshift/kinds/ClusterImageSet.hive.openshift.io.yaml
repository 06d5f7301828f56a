versions: [v1]
scope: Cluster
statusSubresource: true

schema:
  fields:
    spec:
      fields:
        releaseImage: string
