versions: [v1]
scope: Cluster
statusSubresource: true

schema:
  only:
    spec:
      only:
        disableAllDefaultSources: boolean
        sources: [{ only: { name: { is: Text, maxLength: 253 }, disabled: boolean } }]
