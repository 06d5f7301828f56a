versions: [v1]
scope: Cluster

# Nothing is required at the top: OpenShift's API server fills in what is left out before it validates.
schema:
  only:
    priority: { is: int32, nullable: true }
    users: Strings
    groups: Strings
    allowPrivilegedContainer: boolean
    allowPrivilegeEscalation: { is: boolean, nullable: true }
    defaultAllowPrivilegeEscalation: { is: boolean, nullable: true }
    allowHostDirVolumePlugin: boolean
    allowHostIPC: boolean
    allowHostNetwork: boolean
    allowHostPID: boolean
    allowHostPorts: boolean
    readOnlyRootFilesystem: boolean
    userNamespaceLevel: { enum: [AllowHostLevel, RequirePodLevel], from: "4.18", gated: "4.19" }
    allowedCapabilities: Strings
    defaultAddCapabilities: Strings
    requiredDropCapabilities: Strings
    allowedUnsafeSysctls: Strings
    forbiddenSysctls: Strings
    seccompProfiles: Strings
    volumes: Strings
    allowedFlexVolumes: { is: [{ only: { driver!: string } }], nullable: true }
    runAsUser: { only: { type: string, uid: integer, uidRangeMin: integer, uidRangeMax: integer }, nullable: true }
    seLinuxContext: { only: { type: string, seLinuxOptions: core.v1.SELinuxOptions }, nullable: true }
    fsGroup: GroupStrategy
    supplementalGroups: GroupStrategy

definitions:
  Strings: { is: [string], nullable: true }
  GroupStrategy: { only: { type: string, ranges: [{ only: { min: integer, max: integer } }] }, nullable: true }
