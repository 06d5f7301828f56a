apiVersion: config.openshift.io/v1
kind: DNS
metadata:
  name: cluster
spec:
  baseDomain: harbour.example.org
  publicZone:
    id: Z0EXAMPLE
