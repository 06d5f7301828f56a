versions: [v1alpha1]
scope: Namespaced
statusSubresource: true

schema:
  complete: true
  required: [spec]
  fields:
    spec:
      complete: true
      required: [displayName, install]
      fields:
        displayName: string
        description: string
        version: string
        release: { is: string, from: 22 }
        maturity: string
        minKubeVersion: string
        replaces: string
        skips: [string]
        keywords: [string]
        labels: StringMap
        annotations: StringMap
        selector: LabelSelector
        icon: [Icon]
        provider: Link
        links: [Link]
        maintainers:
          - { complete: true, fields: { name: string, email: string } }
        installModes:
          - { complete: true, required: [type, supported], fields: { type: string, supported: boolean } }
        relatedImages:
          - { complete: true, required: [name, image], fields: { name: string, image: string } }
        nativeAPIs:
          - {
              complete: true,
              required: [group, version, kind],
              fields: { group: string, version: string, kind: string },
            }
        cleanup: { complete: true, required: [enabled], fields: { enabled: boolean } }
        customresourcedefinitions: { complete: true, fields: { owned: [Crd], required: [Crd] } }
        apiservicedefinitions: { complete: true, fields: { owned: [ApiService], required: [ApiService] } }
        webhookdefinitions: [Webhook]
        install:
          complete: true
          required: [strategy]
          fields:
            strategy: string
            spec:
              complete: true
              required: [deployments]
              fields: { deployments: [Deployment], permissions: [Permission], clusterPermissions: [Permission] }

definitions:
  Link: { complete: true, fields: { name: string, url: string } }

  Descriptor:
    required: [path]
    fields: { path: string, displayName: string, description: string, x-descriptors: [string] }

  Crd:
    complete: true
    required: [name, version, kind]
    fields:
      name: string
      version: string
      kind: string
      displayName: string
      description: string
      resources:
        - { complete: true, required: [name, version, kind], fields: { name: string, version: string, kind: string } }
      specDescriptors: [Descriptor]
      statusDescriptors: [Descriptor]
      actionDescriptors: [Descriptor]

  ApiService:
    required: [name, group, version, kind]
    fields:
      { name: string, group: string, version: string, kind: string, deploymentName: string, containerPort: integer }

  Webhook:
    complete: true
    required: [generateName, type, sideEffects, admissionReviewVersions]
    fields:
      generateName: string
      type: { enum: [ValidatingAdmissionWebhook, MutatingAdmissionWebhook, ConversionWebhook] }
      deploymentName: string
      containerPort: integer
      targetPort: int-or-string
      webhookPath: string
      admissionReviewVersions: [string]
      conversionCRDs: [string]
      sideEffects: string
      failurePolicy: string
      matchPolicy: string
      reinvocationPolicy: string
      timeoutSeconds: integer
      objectSelector: LabelSelector
      rules:
        - complete: true
          fields:
            { apiGroups: [string], apiVersions: [string], operations: [string], resources: [string], scope: string }

  Permission:
    complete: true
    required: [serviceAccountName, rules]
    fields:
      serviceAccountName: string
      rules:
        - complete: true
          required: [verbs]
          fields:
            verbs: [string]
            apiGroups: [string]
            resources: [string]
            resourceNames: [string]
            nonResourceURLs: [string]

  Deployment:
    complete: true
    required: [name, spec]
    fields:
      name: string
      label: StringMap
      spec:
        complete: true
        required: [selector, template]
        fields:
          replicas: integer
          minReadySeconds: integer
          progressDeadlineSeconds: integer
          revisionHistoryLimit: integer
          paused: boolean
          selector: LabelSelector
          strategy: { complete: true, fields: { type: string, rollingUpdate: object } }
          template: { complete: true, fields: { metadata: object, spec: PodSpec } }

  PodSpec:
    required: [containers]
    fields:
      containers: [Container]
      initContainers: [Container]
      volumes: [Volume]
      tolerations: [Toleration]
      nodeSelector: StringMap
      affinity: object
      securityContext: PodSecurity
      imagePullSecrets: [object]
      serviceAccountName: string
      priorityClassName: string
      hostNetwork: boolean
      hostPID: boolean
      terminationGracePeriodSeconds: integer

  PodSecurity:
    fields: { runAsUser: integer, runAsGroup: integer, runAsNonRoot: boolean, seccompProfile: object }

  Container:
    required: [name]
    fields:
      name: string
      image: string
      imagePullPolicy: string
      command: [string]
      args: [string]
      env: [EnvVar]
      envFrom: [object]
      resources: Resources
      volumeMounts: [VolumeMount]
      securityContext:
        fields:
          runAsUser: integer
          runAsNonRoot: boolean
          privileged: boolean
          allowPrivilegeEscalation: boolean
          readOnlyRootFilesystem: boolean
          capabilities: { complete: true, fields: { add: [string], drop: [string] } }
      ports:
        - complete: true
          required: [containerPort]
          fields: { name: string, containerPort: integer, hostPort: integer, hostIP: string, protocol: string }
      startupProbe: Probe
      livenessProbe: Probe
      readinessProbe: Probe

  Probe:
    complete: true
    fields:
      exec: { complete: true, fields: { command: [string] } }
      httpGet: { required: [port], fields: { port: int-or-string, path: string } }
      tcpSocket: { required: [port], fields: { port: int-or-string } }
      grpc: { required: [port], fields: { port: integer } }
      initialDelaySeconds: integer
      periodSeconds: integer
      timeoutSeconds: integer
      failureThreshold: integer
      successThreshold: integer
      terminationGracePeriodSeconds: integer
