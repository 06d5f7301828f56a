versions: [v1]
scope: Cluster
statusSubresource: true

schema:
  only:
    spec!:
      only:
        credentialsMode: { enum: ["", Manual, Mint, Passthrough] }
        managementState: ManagementState
        logLevel: LogLevel
        operatorLogLevel: LogLevel
        observedConfig: Overrides
        unsupportedConfigOverrides: Overrides
