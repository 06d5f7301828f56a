versions: [v1]
scope: Cluster
statusSubresource: true

schema:
  only:
    spec!:
      only:
        type: { enum: ["", None, IntegratedOAuth, OIDC] }
        serviceAccountIssuer: string
        oauthMetadata: Named
        webhookTokenAuthenticator: { only: { kubeConfig!: Named } }
        webhookTokenAuthenticators: [{ only: { kubeConfig: Named } }]
        oidcProviders: { is: [Provider], maxItems: 1, gated: 19 }

definitions:
  Provider:
    fields:
      name!: Text
      issuer!:
        fields:
          issuerURL!: { is: Text, maxLength: 512 }
          audiences!: { is: [Text], unique: true, minItems: 1, maxItems: 10 }
          issuerCertificateAuthority: Named
      claimMappings!:
        only:
          username!:
            fields:
              claim: { is: Text, maxLength: 256 }
              prefixPolicy: { enum: ["", NoPrefix, Prefix] }
              prefix: { only: { prefixString!: Text } }
            rules:
              prefix goes with the policy Prefix, and only with it: >-
                has(self.prefix) == (has(self.prefixPolicy) && self.prefixPolicy == 'Prefix')
          groups: { fields: { claim: string, prefix: string } }
          uid:
            only: { claim: { is: Text, maxLength: 256 }, expression: Expression }
            rules:
              give either a claim or an expression: has(self.claim) != has(self.expression)
          extra:
            is: [{ only: { key!: { is: Text, maxLength: 510 }, valueExpression!: Expression } }]
            keys: [key]
            maxItems: 32
      claimValidationRules: [{ fields: { requiredClaim: { only: { claim!: Text, requiredValue!: Text } } } }]
      oidcClients:
        keys: [componentNamespace, componentName]
        maxItems: 20
        is:
          - only:
              componentNamespace!: { is: Text, maxLength: 63 }
              componentName!: { is: Text, maxLength: 256 }
              clientID!: Text
              clientSecret: Named
              extraScopes: { is: [string], unique: true }

  Expression: { is: Text, maxLength: 1024 }
