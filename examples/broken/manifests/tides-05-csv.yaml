apiVersion: operators.coreos.com/v1alpha1
kind: ClusterServiceVersion
metadata:
  name: tides.v2.1.0
  namespace: tides
spec:
  displayName: Tide tables
  version: 2.1.0
  maintainers: Tides team <tides@example.org>
  installModes:
  - {type: OwnNamespace, supported: true}
  install:
    strategy: deployment
    spec:
      deployments: []
