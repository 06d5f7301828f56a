versions: [v1]
scope: Cluster
statusSubresource: true

schema:
  only:
    spec!:
      only:
        machineConfigPoolSelector: LabelSelector
        kubeletConfig: object
        autoSizingReserved: boolean
        logLevel: { is: int32, when: [{ from: "4.22", minimum: 0, maximum: 10 }] }
        tlsSecurityProfile: TlsProfile
