versions: [v1]
scope: Cluster
statusSubresource: true

schema:
  only:
    spec!:
      only:
        baseDomain: string
        publicZone: Zone
        privateZone: Zone
        platform:
          only:
            type!: PlatformType
            aws: { only: { privateZoneIAMRole: { pattern: '^arn:aws[a-z-]*:iam::\d{12}:role/' } } }

definitions:
  Zone: { only: { id: string, tags: StringMap } }
