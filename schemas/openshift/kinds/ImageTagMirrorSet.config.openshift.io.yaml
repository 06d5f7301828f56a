versions: [v1]
scope: Cluster
statusSubresource: true

schema:
  only:
    spec!: { only: { imageTagMirrors: [ImageMirror] } }
