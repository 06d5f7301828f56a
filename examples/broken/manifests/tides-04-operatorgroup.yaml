apiVersion: operators.coreos.com/v1
kind: OperatorGroup
metadata:
  name: tides
  namespace: tides
spec:
  targetNamespaces: [tides]
