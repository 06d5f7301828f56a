apiVersion: v1
kind: ConfigMap
metadata:
  name: cluster-config-v1
  namespace: kube-system
data:
  install-config: |
    apiVersion: v1
    baseDomain: example.org
    metadata:
      name: harbour
    controlPlane:
      name: master
      replicas: 3
    compute:
    - name: worker
      replicas: 0
    networking:
      networkType: OVNKubernetes
      machineNetwork:
      - cidr: 10.20.0.0/16
      clusterNetwork:
      - cidr: 10.128.0.0/14
        hostPrefix: 23
      serviceNetwork:
      - 172.30.0.0/16
    platform:
      aws:
        region: eu-north-1
    pullSecret: ""
