apiVersion: config.openshift.io/v1
kind: Proxy
metadata:
  name: cluster
spec: {}
