versions: [v1]
scope: Cluster
statusSubresource: true

schema:
  only:
    spec!:
      only:
        additionalTrustedCA: Named
        allowedRegistriesForImport: [{ only: { domainName: string, insecure: boolean } }]
        externalRegistryHostnames: [string]
        imageStreamImportMode: { enum: ["", Legacy, PreserveOriginal], from: "4.18", gated: "4.20" }
        registrySources:
          only:
            allowedRegistries: [string]
            blockedRegistries: [string]
            insecureRegistries: [string]
            containerRuntimeSearchRegistries: { is: [string], unique: true, minItems: 1 }
          when:
            - from: "4.18"
              rules:
                registries are either allowed or blocked, not both: >-
                  !(has(self.allowedRegistries) && has(self.blockedRegistries))
