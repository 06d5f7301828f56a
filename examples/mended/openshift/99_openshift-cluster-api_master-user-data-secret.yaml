apiVersion: v1
kind: Secret
metadata:
  name: master-user-data
  namespace: openshift-machine-api
stringData:
  userData: '{"ignition": {"version": "3.2.0"}}'
