versions: [v1]
scope: Namespaced
statusSubresource: true

schema:
  only:
    spec:
      only:
        managementState: ManagementState
        profile: [{ only: { name!: Text, data!: string } }]
        recommend:
          - only:
              profile!: Text
              priority!: { is: integer, minimum: 0 }
              machineConfigLabels: StringMap
              match: [{ only: { label!: string, value: string, type: { enum: [node, pod] }, match: [object] } }]
              operand:
                only:
                  debug: boolean
                  verbosity: { is: integer, from: "4.18" }
                  tunedConfig: { only: { reapply_sysctl: boolean } }
