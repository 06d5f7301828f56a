versions: [v1]
scope: Namespaced
statusSubresource: true
aggregated: true

schema:
  only:
    spec!:
      only:
        host: Host
        subdomain: Host
        path: { pattern: "^(/|$)" }
        to!: Backend
        alternateBackends: { is: [Backend], maxItems: 3 }
        port: { only: { targetPort!: int-or-string } }
        wildcardPolicy: { enum: ["", None, Subdomain] }
        httpHeaders: { only: { actions: HeaderActions } }
        tls:
          only:
            termination: { enum: [edge, reencrypt, passthrough, Edge, Reencrypt, Passthrough, ""] }
            insecureEdgeTerminationPolicy: { enum: ["", Allow, None, Redirect] }
            certificate: string
            key: string
            caCertificate: string
            destinationCACertificate: string
            externalCertificate: { only: { name: string }, gated: "4.18" }
          rules:
            a passthrough route cannot allow plain HTTP: >-
              !(has(self.termination) && self.termination == 'passthrough' &&
              has(self.insecureEdgeTerminationPolicy) && self.insecureEdgeTerminationPolicy == 'Allow')
      rules:
        a passthrough route cannot change headers: >-
          !(has(self.httpHeaders) && has(self.tls) && has(self.tls.termination) &&
          self.tls.termination == 'passthrough')

definitions:
  Host: { pattern: '^$|^[a-zA-Z0-9]+((\.|-+)[a-zA-Z0-9]+)*$', maxLength: 253 }
  Backend: { only: { kind: { enum: ["", Service] }, name!: Text, weight: { is: Count, maximum: 256 } } }

  ChangeableHeader:
    is: HeaderName
    rules:
      a route cannot change this header: >-
        !(self.lowerAscii() in ['cookie', 'set-cookie', 'proxy', 'strict-transport-security'])
