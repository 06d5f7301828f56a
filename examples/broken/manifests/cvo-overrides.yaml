apiVersion: config.openshift.io/v1
kind: ClusterVersion
metadata:
  name: version
spec:
  channel: stable-4.20
  clusterID: 11111111-2222-4333-8444-555555555555
