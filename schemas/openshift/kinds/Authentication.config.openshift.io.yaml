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
        oidcProviders: { is: [Provider], maxItems: 1, gated: "4.19" }

definitions:
  Provider:
    fields:
      name!: Text
      issuer!:
        fields:
          issuerURL!:
            is: Text
            maxLength: 512
            rules:
              it must be an https URL with no user or fragment: self.matches('^(?i)https:[^@#]*#?$')
              it must have no query: "!isURL(self) || url(self).getQuery().size() == 0"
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
            is: [{ only: { key!: ExtraKey, valueExpression!: Expression } }]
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

  ExtraKey:
    is: Text
    maxLength: 510
    rules:
      it must be a domain in lower case, a slash and a path: self.matches('^[a-z0-9]+(([.]|-+)[a-z0-9]+)*/(?s:.)')
      this domain is reserved: "!self.matches('^([^/]*[.])?(kubernetes|k8s|openshift)[.]io/')"

  Expression: { is: Text, maxLength: 1024 }
