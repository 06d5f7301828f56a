versions: [v1]
scope: Cluster
statusSubresource: true

schema:
  only:
    spec!:
      only:
        mastersSchedulable: boolean
        defaultNodeSelector: string
        profile: { enum: ["", LowNodeUtilization, HighNodeUtilization, NoScoring] }
        profileCustomizations: any
        policy: Named
