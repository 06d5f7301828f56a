versions: [v1]
scope: Cluster
statusSubresource: true

schema:
  only:
    spec!:
      only:
        cgroupMode: { enum: ["", v1, v2], when: [{ from: "4.19", enum: ["", v2] }] }
        workerLatencyProfile: { enum: [Default, MediumUpdateAverageReaction, LowUpdateSlowReaction] }
        minimumKubeletVersion: { is: any, from: "4.18" }
