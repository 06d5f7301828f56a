versions: [v1]
scope: Cluster
statusSubresource: true

schema:
  complete: true
  required: [spec]
  fields:
    spec:
      complete: true
      fields:
        mastersSchedulable: boolean
        defaultNodeSelector: string
        profile: { enum: ["", LowNodeUtilization, HighNodeUtilization, NoScoring] }
        profileCustomizations: any
        policy: { complete: true, required: [name], fields: { name: string } }
