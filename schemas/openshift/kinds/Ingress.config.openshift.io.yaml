versions: [v1]
scope: Cluster
statusSubresource: true

schema:
  only:
    spec!:
      only:
        domain: string
        appsDomain: string
        loadBalancer:
          only:
            platform: { only: { type: PlatformType, aws: { only: { type!: { enum: [NLB, Classic] } } } } }
        componentRoutes:
          keys: [namespace, name]
          is:
            - only:
                namespace!: { pattern: "^[a-z0-9]([a-z0-9-]*[a-z0-9])?$", maxLength: 63 }
                name!: { is: Text, maxLength: 256 }
                hostname!: { pattern: '^[0-9\pL\pS][0-9\pL\pS.-]*$' }
                servingCertKeyPairSecret: Named
        requiredHSTSPolicies:
          - only:
              domainPatterns!: { is: [string], minItems: 1 }
              namespaceSelector: LabelSelector
              maxAge: { only: { smallestMaxAge: Age, largestMaxAge: Age } }
              preloadPolicy: { enum: [RequirePreload, RequireNoPreload, NoOpinion] }
              includeSubDomainsPolicy: { enum: [RequireIncludeSubDomains, RequireNoIncludeSubDomains, NoOpinion] }

definitions:
  Age: { is: Count, maximum: 2147483647 }
