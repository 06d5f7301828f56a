versions: [v1alpha1]
scope: Cluster
statusSubresource: true

schema:
  only:
    spec!:
      only:
        repositoryDigestMirrors: [{ only: { source!: string, mirrors: [string] } }]
