versions: [v1alpha1]
scope: Namespaced
statusSubresource: true

schema:
  only:
    spec!:
      only:
        displayName!: string
        description: string
        version: string
        release: { is: string, maxLength: 20, from: "4.22" }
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
        maintainers: [{ only: { name: string, email: string } }]
        installModes: [{ only: { type!: string, supported!: boolean } }]
        relatedImages: [{ only: { name!: string, image!: string } }]
        nativeAPIs: [{ only: { group!: string, version!: string, kind!: string } }]
        cleanup: { only: { enabled!: boolean } }
        customresourcedefinitions: { only: { owned: [Crd], required: [Crd] } }
        apiservicedefinitions: { only: { owned: [ApiService], required: [ApiService] } }
        webhookdefinitions: [Webhook]
        install!:
          only:
            strategy!: string
            spec:
              only:
                deployments!: [{ only: { name!: string, label: StringMap, spec!: apps.v1.DeploymentSpec } }]
                permissions: [Permission]
                clusterPermissions: [Permission]

definitions:
  Link: { only: { name: string, url: string } }
  Permission: { only: { serviceAccountName!: string, rules!: [rbac.v1.PolicyRule] } }
  Resources: [{ only: { name!: string, version!: string, kind!: string } }]

  Descriptors:
    - only:
        path!: string
        displayName: string
        description: string
        x-descriptors: [string]
        value: { is: string, format: byte }

  Crd:
    only:
      name!: string
      version!: string
      kind!: string
      displayName: string
      description: string
      resources: Resources
      specDescriptors: Descriptors
      statusDescriptors: Descriptors
      actionDescriptors: Descriptors

  ApiService:
    only:
      name!: string
      group!: string
      version!: string
      kind!: string
      deploymentName: string
      containerPort: int32
      displayName: string
      description: string
      resources: Resources
      specDescriptors: Descriptors
      statusDescriptors: Descriptors
      actionDescriptors: Descriptors

  Webhook:
    only:
      generateName!: string
      type!: { enum: [ValidatingAdmissionWebhook, MutatingAdmissionWebhook, ConversionWebhook] }
      sideEffects!: string
      admissionReviewVersions!: [string]
      deploymentName: string
      containerPort: Port
      targetPort: int-or-string
      webhookPath: string
      conversionCRDs: [string]
      failurePolicy: string
      matchPolicy: string
      reinvocationPolicy: string
      timeoutSeconds: int32
      objectSelector: LabelSelector
      rules: [admissionregistration.v1.RuleWithOperations]
