apiVersion: machine.openshift.io/v1beta1
kind: Machine
metadata:
  name: harbour-master-0
  namespace: openshift-machine-api
  labels:
    machine.openshift.io/cluster-api-machine-role: master
spec:
  providerSpec:
    value: {kind: AWSMachineProviderConfig, instanceType: m6i.xlarge}
