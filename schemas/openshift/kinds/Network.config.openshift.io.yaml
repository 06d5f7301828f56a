versions: [v1]
scope: Cluster

schema:
  only:
    status: object
    spec!:
      only:
        networkType: string
        clusterNetwork: [ClusterNetwork]
        serviceNetwork: [string]
        # Two numbers up to 65535.
        serviceNodePortRange:
          pattern: '^(\d{1,4}|[1-5]\d{4}|6[0-4]\d{3}|65[0-4]\d\d|655[0-2]\d|6553[0-5])-(\d{1,4}|[1-5]\d{4}|6[0-4]\d{3}|65[0-4]\d\d|655[0-2]\d|6553[0-5])$'
        externalIP:
          only:
            autoAssignCIDRs: [string]
            policy: { only: { allowedCIDRs: [string], rejectedCIDRs: [string] } }
        networkDiagnostics:
          only:
            mode: { enum: ["", All, Disabled] }
            sourcePlacement: Placement
            targetPlacement: Placement
          rules:
            diagnostics that are disabled take no placement: >-
              !(has(self.mode) && self.mode == 'Disabled' && (has(self.sourcePlacement) || has(self.targetPlacement)))

definitions:
  Placement: { only: { nodeSelector: StringMap, tolerations: Tolerations } }
