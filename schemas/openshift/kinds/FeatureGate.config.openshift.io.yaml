versions: [v1]
scope: Cluster
statusSubresource: true

schema:
  only:
    spec!:
      only:
        featureSet:
          is: string
          when:
            - { from: "4.16", enum: ["", TechPreviewNoUpgrade, DevPreviewNoUpgrade, CustomNoUpgrade] }
            - { from: "4.22", enum: ["", TechPreviewNoUpgrade, DevPreviewNoUpgrade, CustomNoUpgrade, OKD] }
        customNoUpgrade: { only: { enabled: [Gate], disabled: [Gate] }, nullable: true }

definitions:
  Gate: { pattern: '^([A-Za-z0-9-]+\.?)+$' }
