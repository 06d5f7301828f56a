versions: [v1beta1]
scope: Namespaced
statusSubresource: true

schema:
  only:
    spec:
      only:
        selector: LabelSelector
        maxUnhealthy: { is: int-or-string, pattern: '^(\d+|\d\d?%|100%)$' }
        nodeStartupTimeout: string
        remediationTemplate: core.v1.ObjectReference
        unhealthyConditions:
          minItems: 1
          is:
            - only:
                type: Text
                status: Text
                timeout: { pattern: '^(\d+(\.\d+)?([nuµm]?s|m|h))+$' }
