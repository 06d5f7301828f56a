versions: [v1]
scope: Cluster
statusSubresource: true

schema:
  only:
    spec!:
      only:
        machineConfigPoolSelector: LabelSelector
        containerRuntimeConfig!:
          only:
            defaultRuntime: { is: string, when: [{ from: "4.20", enum: [crun, runc] }] }
            logLevel: string
            logSizeMax: quantity
            overlaySize: quantity
            pidsLimit: integer
            additionalArtifactStores: { is: any, from: "4.22" }
            additionalImageStores: { is: any, from: "4.22" }
            additionalLayerStores: { is: any, from: "4.22" }
