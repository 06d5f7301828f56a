versions: [v1]
scope: Namespaced
statusSubresource: true
specReplicasPath: .spec.replicas

schema:
  only:
    spec:
      only:
        domain:
          is: string
          when:
            - from: "4.21"
              maxLength: 244
              rules:
                it must be a DNS name in lower case: >-
                  self.matches('^[a-z0-9]([a-z0-9-]{0,61}[a-z0-9])?([.][a-z0-9]([a-z0-9-]{0,61}[a-z0-9])?)*$')
        replicas: int32
        defaultCertificate: { only: { name: string } }
        namespaceSelector: LabelSelector
        routeSelector: LabelSelector
        nodePlacement: { only: { nodeSelector: LabelSelector, tolerations: Tolerations } }
        endpointPublishingStrategy: Publishing
        tlsSecurityProfile: TlsProfile
        clientTLS:
          only:
            clientCertificatePolicy!: { enum: ["", Required, Optional] }
            clientCA!: Named
            allowedSubjectPatterns: [string]
        routeAdmission:
          only:
            namespaceOwnership: { enum: [InterNamespaceAllowed, Strict] }
            wildcardPolicy: { enum: [WildcardsAllowed, WildcardsDisallowed] }
        logging: { only: { access: AccessLog } }
        httpHeaders: HttpHeaders
        httpCompression: { only: { mimeTypes: { is: [MimeType], unique: true } } }
        httpErrorCodePages: Named
        httpEmptyRequestsPolicy: { enum: [Respond, Ignore] }
        idleConnectionTerminationPolicy: { enum: [Immediate, Deferred] }
        closedClientConnectionPolicy: { enum: [Abort, Continue], from: "4.18" }
        haproxyVersion: { is: string, from: "4.22" }
        tuningOptions: Tuning
        unsupportedConfigOverrides: Overrides

definitions:
  Protocol: { enum: ["", TCP, PROXY] }
  HostPort: { is: Port, minimum: 0 }
  SourceRange:
    pattern: '^((1?\d?\d|2[0-4]\d|25[0-5])\.){3}(1?\d?\d|2[0-4]\d|25[0-5])/([12]?\d|3[0-2])$|:.*/\d{1,3}$'
  MimeType: { pattern: "^(?i)(application|audio|image|message|multipart|text|video|x-[^/ ]+)/[^/ ;]+(;|$)" }

  Publishing:
    only:
      type!: { enum: [LoadBalancerService, HostNetwork, Private, NodePortService] }
      hostNetwork: { only: { protocol: Protocol, httpPort: HostPort, httpsPort: HostPort, statsPort: HostPort } }
      nodePort: { only: { protocol: Protocol } }
      private: { only: { protocol: Protocol } }
      loadBalancer:
        only:
          scope!: { enum: [Internal, External] }
          dnsManagementPolicy: { enum: [Managed, Unmanaged] }
          allowedSourceRanges: { is: [SourceRange], nullable: true }
          providerParameters: Provider
        when:
          - from: "4.17"
            rules:
              an internal load balancer takes no Elastic IPs: >-
                !(self.scope == 'Internal' && has(self.providerParameters) && has(self.providerParameters.aws) &&
                has(self.providerParameters.aws.networkLoadBalancer) &&
                has(self.providerParameters.aws.networkLoadBalancer.eipAllocations))
          - from: "4.18"
            rules:
              an internal load balancer takes no floating IP: >-
                !(self.scope == 'Internal' && has(self.providerParameters) && has(self.providerParameters.openstack) &&
                has(self.providerParameters.openstack.floatingIP))

  Provider:
    only:
      type!: { enum: [AWS, Azure, BareMetal, GCP, IBM, Nutanix, OpenStack, VSphere] }
      gcp: { only: { clientAccess: { enum: [Global, Local] } } }
      ibm: { only: { protocol: Protocol } }
      openstack:
        from: "4.18"
        only:
          floatingIP: { is: string, rules: { it must be an IP address: isIP(self) } }
      aws:
        only:
          type!: { enum: [Classic, NLB] }
          classicLoadBalancer: { only: { connectionIdleTimeout: Duration, subnets: { is: Subnets, from: "4.17" } } }
          networkLoadBalancer: NetworkLoadBalancer
    when:
      - from: "4.18"
        rules:
          openstack goes only with type OpenStack: "!has(self.openstack) || self.type == 'OpenStack'"

  NetworkLoadBalancer:
    only:
      subnets: { is: Subnets, from: "4.17" }
      eipAllocations:
        from: "4.17"
        maxItems: 10
        is:
          - is: string
            rules:
              it must be eipalloc- and 17 hexadecimal digits: self.matches('^eipalloc-[0-9a-fA-F]{17}$')
        rules: &distinct
          no entry may be repeated: self.all(entry, self.filter(other, other == entry).size() == 1)
    when:
      - from: "4.17"
        rules:
          there must be one Elastic IP for each subnet: >-
            !(has(self.subnets) && has(self.eipAllocations)) || self.eipAllocations.size() ==
            (has(self.subnets.ids) ? self.subnets.ids.size() : 0) +
            (has(self.subnets.names) ? self.subnets.names.size() : 0)

  Subnets:
    only:
      ids: { is: [{ pattern: "^subnet-[0-9A-Za-z]+$", minLength: 24, maxLength: 24 }], maxItems: 10, rules: *distinct }
      names:
        maxItems: 10
        rules: *distinct
        is:
          - is: Text
            maxLength: 256
            rules:
              a name has no comma and does not start like an id: "!self.matches('^subnet-|,')"
    rules:
      give at least one subnet: (has(self.ids) && self.ids.size() > 0) || (has(self.names) && self.names.size() > 0)
      give at most 10 subnets: "!(has(self.ids) && has(self.names)) || self.ids.size() + self.names.size() <= 10"

  OptionalName: { pattern: "^[\\w!#$%&'*+.^`|~-]*$", maxLength: 1024 }

  HttpHeaders:
    only:
      forwardedHeaderPolicy: { enum: [Append, Replace, IfNone, Never] }
      headerNameCaseAdjustments: { is: [OptionalName], nullable: true }
      uniqueId:
        { only: { name: OptionalName, format: { pattern: '^([^%\x00-\x1f\x7f]|%[%{\[A-Za-z].*)*$', maxLength: 1024 } } }
      actions: HeaderActions

  ChangeableHeader:
    is: HeaderName
    rules:
      an ingress controller cannot change this header: >-
        !(self.lowerAscii() in ['host', 'cookie', 'set-cookie', 'proxy', 'strict-transport-security'])

  CapturedHeaders: { is: [{ only: { name!: HeaderName, maxLength!: { is: integer, minimum: 1 } } }], nullable: true }

  AccessLog:
    only:
      httpLogFormat: string
      logEmptyRequests: { enum: [Log, Ignore] }
      httpCaptureHeaders: { only: { request: CapturedHeaders, response: CapturedHeaders } }
      httpCaptureCookies:
        nullable: true
        maxItems: 1
        is:
          - only:
              matchType!: { enum: [Exact, Prefix] }
              maxLength!: { is: integer, minimum: 1, maximum: 1024 }
              name: OptionalName
              namePrefix: OptionalName
      destination!:
        only:
          type!: { enum: [Container, Syslog] }
          container: { only: { maxLength: { is: int32, minimum: 480, maximum: 8192 } } }
          syslog:
            oneOf: [{ properties: { address: { format: ipv4 } } }, { properties: { address: { format: ipv6 } } }]
            only:
              address!: string
              port!: Port
              maxLength: { is: int32, minimum: 480, maximum: 4096 }
              facility:
                enum:
                  [
                    alert,
                    audit,
                    auth,
                    auth2,
                    cron,
                    cron2,
                    daemon,
                    ftp,
                    kern,
                    local0,
                    local1,
                    local2,
                    local3,
                    local4,
                    local5,
                    local6,
                    local7,
                    lpr,
                    mail,
                    news,
                    ntp,
                    syslog,
                    user,
                    uucp,
                  ]

  Duration: { is: string, format: duration }
  Interval: { pattern: '^0$|^(\d+(\.\d+)?([nuµμm]?s|m|h))+$' }

  Tuning:
    only:
      threadCount: { is: int32, minimum: 1, maximum: 64 }
      headerBufferBytes: { is: int32, minimum: 16384 }
      headerBufferMaxRewriteBytes: { is: int32, minimum: 4096 }
      maxConnections: int32
      clientTimeout: Duration
      clientFinTimeout: Duration
      serverTimeout: Duration
      serverFinTimeout: Duration
      tunnelTimeout: Duration
      tlsInspectDelay: Duration
      connectTimeout: Interval
      healthCheckInterval: Interval
      reloadInterval: Interval
      configurationManagement: { is: any, from: "4.22" }
      httpKeepAliveTimeout:
        is: Text
        maxLength: 16
        rules:
          it must be from 1ms to 15m, in ms, s or m: >-
            self.matches('^([0-9]+([.][0-9]+)?(m?s|m))+$') &&
            duration('1ms') <= duration(self) && duration(self) <= duration('15m')
    rules:
      maxConnections must be -1, 0, or from 2000 to 2000000: >-
        !has(self.maxConnections) || self.maxConnections in [-1, 0] ||
        (self.maxConnections >= 2000 && self.maxConnections <= 2000000)
