versions: [v1]
scope: Cluster
statusSubresource: true

schema:
  only:
    spec!:
      only:
        clusterID!: string
        channel: string
        upstream: string
        signatureStores: any
        capabilities:
          only:
            baselineCapabilitySet: { enum: [None, v4.11, v4.12, v4.13, v4.14, v4.15, v4.16, v4.17, v4.18, vCurrent] }
            additionalEnabledCapabilities: [Capability]
          rules:
            the capability marketplace needs OperatorLifecycleManager: >-
              !(has(self.baselineCapabilitySet) && self.baselineCapabilitySet == 'None' &&
              has(self.additionalEnabledCapabilities) && 'marketplace' in self.additionalEnabledCapabilities) ||
              'OperatorLifecycleManager' in self.additionalEnabledCapabilities
        overrides:
          is: [{ only: { group!: string, kind!: string, namespace!: string, name!: string, unmanaged!: boolean } }]
          keys: [kind, group, namespace, name]
        desiredUpdate:
          only:
            version: string
            image: string
            force: boolean
            architecture: { enum: ["", Multi] }
            acceptRisks: { is: any, from: "4.22" }
            mode: { is: any, from: "4.22" }
          rules:
            an architecture needs a version and excludes an image: >-
              !has(self.architecture) || self.architecture == '' ||
              (has(self.version) && self.version != '' && (!has(self.image) || self.image == ''))

definitions:
  Capability:
    enum:
      [
        baremetal,
        Build,
        CloudControllerManager,
        CloudCredential,
        Console,
        CSISnapshot,
        DeploymentConfig,
        ImageRegistry,
        Ingress,
        Insights,
        MachineAPI,
        marketplace,
        NodeTuning,
        openshift-samples,
        OperatorLifecycleManager,
        OperatorLifecycleManagerV1,
        Storage,
      ]
