versions: [v1]
scope: Cluster
statusSubresource: true

schema:
  only:
    spec!:
      only:
        identityProviders: [Provider]
        templates: { only: { login: Named, providerSelection: Named, error: Named } }
        tokenConfig:
          only:
            accessTokenMaxAgeSeconds: int32
            accessTokenInactivityTimeout: string
            accessTokenInactivityTimeoutSeconds: int32

definitions:
  Provider:
    only:
      name: string
      type: string
      mappingMethod: string
      htpasswd: { only: { fileData: Named } }
      basicAuth: { only: { url: string, ca: Named, tlsClientCert: Named, tlsClientKey: Named } }
      keystone: { only: { url: string, domainName: string, ca: Named, tlsClientCert: Named, tlsClientKey: Named } }
      gitlab: { only: { url: string, clientID: string, clientSecret: Named, ca: Named } }
      google: { only: { clientID: string, clientSecret: Named, hostedDomain: string } }
      github:
        only:
          hostname: string
          clientID: string
          clientSecret: Named
          ca: Named
          organizations: [string]
          teams: [string]
      ldap:
        only:
          url: string
          bindDN: string
          bindPassword: Named
          insecure: boolean
          ca: Named
          attributes: { only: { id: [string], preferredUsername: [string], name: [string], email: [string] } }
      openID:
        only:
          issuer: string
          clientID: string
          clientSecret: Named
          ca: Named
          extraScopes: [string]
          extraAuthorizeParameters: StringMap
          claims: { only: { preferredUsername: [string], name: [string], email: [string], groups: [Text] } }
      requestHeader:
        only:
          loginURL: string
          challengeURL: string
          ca: Named
          clientCommonNames: [string]
          headers: [string]
          preferredUsernameHeaders: [string]
          nameHeaders: [string]
          emailHeaders: [string]
