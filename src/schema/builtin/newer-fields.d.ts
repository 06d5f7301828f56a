// kubernetes-types describes 1.30. These are the fields that rules read and it lacks.
import 'kubernetes-types/admissionregistration/v1.js';
import 'kubernetes-types/core/v1.js';
import 'kubernetes-types/discovery/v1.js';

declare module 'kubernetes-types/core/v1.js' {
  interface PodSpec {
    resources?: ResourceRequirements;
  }
  interface PodResourceClaim {
    resourceClaimName?: string;
    resourceClaimTemplateName?: string;
  }
  interface PodSecurityContext {
    seLinuxChangePolicy?: string;
    supplementalGroupsPolicy?: string;
  }
  interface ResourceClaim {
    request?: string;
  }
}

declare module 'kubernetes-types/admissionregistration/v1.js' {
  interface NamedRuleWithOperations {
    resources?: string[];
  }
  interface RuleWithOperations {
    resources?: string[];
  }
}

declare module 'kubernetes-types/discovery/v1.js' {
  interface EndpointHints {
    forNodes?: { name: string }[];
  }
}
