import { API_SERVER } from '../../src/rule-api/effects.ts';
import {
  allOf,
  asPrefix,
  CSI_DRIVER_NAME,
  DATA_KEY,
  DNS_1035_LABEL,
  DNS_LABEL,
  DNS_SUBDOMAIN,
  DOMAIN_PREFIXED_PATH,
  inAnyCase,
  longest,
  matching,
  optional,
  PATH_SEGMENT,
  QUALIFIED_NAME,
} from '../../src/rule-api/formats.ts';
import { defineRule, formats, on } from '../../src/rule-api/index.ts';
import { contrast, podWith } from './support/examples.ts';

const MAYBE_LABEL = optional(DNS_LABEL);
const MAYBE_SUBDOMAIN = optional(DNS_SUBDOMAIN);

export const nameSyntax = defineRule(API_SERVER, {
  id: 'api/name-syntax',
  summary: 'A field holds a name that such a thing cannot have.',
  why: 'Names of containers, volumes and ports are DNS labels, and a reference has to follow the name rule of the kind that it refers to.',
  source: 'kubernetes/kubernetes pkg/apis/*/validation',
  help: 'Change the name, and whatever refers to it.',
  examples: () => contrast(podWith, 'serviceAccountName: Web_Shop', 'serviceAccountName: web-shop'),
  check: [
    formats(['core.Container', 'core.Volume', 'core.PodResourceClaim'], { name: DNS_LABEL }),
    formats('core.PodSpec', {
      hostname: MAYBE_LABEL,
      subdomain: MAYBE_LABEL,
      nodeName: MAYBE_SUBDOMAIN,
      priorityClassName: MAYBE_SUBDOMAIN,
      runtimeClassName: DNS_SUBDOMAIN,
      serviceAccountName: MAYBE_SUBDOMAIN,
    }),
    on('core.PodSpec', (pod) => {
      // The old field counts only where the new one is empty.
      if (!pod.value?.serviceAccountName) pod.get('serviceAccount').must(MAYBE_SUBDOMAIN);
    }),
    formats('core.PodResourceClaim', { resourceClaimName: DNS_SUBDOMAIN, resourceClaimTemplateName: DNS_SUBDOMAIN }),
    formats('core.ResourceClaim', { request: MAYBE_LABEL }),
    formats(['core.ConfigMapKeySelector', 'core.SecretKeySelector'], { name: DNS_SUBDOMAIN, key: DATA_KEY }),
    formats(['core.ConfigMapEnvSource', 'core.SecretEnvSource'], { name: asPrefix(DNS_SUBDOMAIN) }),
    formats('core.HostAlias', { hostnames: DNS_SUBDOMAIN }),
    formats('core.HTTPHeader', { name: matching(/^[-A-Za-z0-9]+$/, 'have only letters, digits and "-"') }),
    formats('core.PodAffinityTerm', { namespaces: DNS_LABEL }),
    formats('core.PodReadinessGate', { conditionType: QUALIFIED_NAME }),
    formats('core.PodSchedulingGate', { name: QUALIFIED_NAME }),
    formats(['core.ServicePort', 'core.EndpointPort', 'discovery.EndpointPort'], {
      name: MAYBE_LABEL,
      appProtocol: QUALIFIED_NAME,
    }),
    formats('core.EndpointAddress', { hostname: MAYBE_LABEL, nodeName: DNS_SUBDOMAIN }),
    formats('discovery.Endpoint', { hostname: DNS_LABEL, nodeName: DNS_SUBDOMAIN }),
    formats('core.PersistentVolumeClaimSpec', {
      storageClassName: MAYBE_SUBDOMAIN,
      volumeAttributesClassName: MAYBE_SUBDOMAIN,
    }),
    formats('core.PersistentVolumeSpec', {
      storageClassName: MAYBE_SUBDOMAIN,
      volumeAttributesClassName: DNS_SUBDOMAIN,
    }),
    formats(['core.CSIVolumeSource', 'core.CSIPersistentVolumeSource'], { driver: CSI_DRIVER_NAME }),
    formats(['core.StorageOSVolumeSource', 'core.StorageOSPersistentVolumeSource'], {
      volumeName: DNS_LABEL,
      volumeNamespace: MAYBE_LABEL,
    }),
    formats('core.GlusterfsPersistentVolumeSource', { endpointsNamespace: DNS_LABEL }),
    on('apps.StatefulSetSpec', (spec) => {
      if (spec.serverHas('StatefulSetServiceName')) spec.get('serviceName').must(MAYBE_LABEL);
    }),
    formats('autoscaling.CrossVersionObjectReference', { kind: PATH_SEGMENT, name: PATH_SEGMENT }),
    formats('autoscaling.MetricIdentifier', { name: PATH_SEGMENT }),
    formats('autoscaling.ContainerResourceMetricSource', { container: DNS_LABEL }),
    formats('batch.JobSpec', { managedBy: allOf(DOMAIN_PREFIXED_PATH, longest(63)) }),
    formats('batch.PodFailurePolicyOnPodConditionsPattern', { type: QUALIFIED_NAME }),
    formats('networking.IngressSpec', { ingressClassName: DNS_SUBDOMAIN }),
    formats('networking.IngressServiceBackend', { name: DNS_1035_LABEL }),
    formats('networking.IngressTLS', { secretName: MAYBE_SUBDOMAIN }),
    formats('networking.IngressClassSpec', { controller: allOf(DOMAIN_PREFIXED_PATH, longest(250)) }),
    formats('networking.IngressClassParametersReference', {
      apiGroup: DNS_SUBDOMAIN,
      kind: PATH_SEGMENT,
      name: PATH_SEGMENT,
      namespace: DNS_LABEL,
    }),
    formats('node.RuntimeClass', { handler: DNS_LABEL }),
    formats('rbac.RoleRef', { name: PATH_SEGMENT }),
    formats('storage.StorageClass', { provisioner: inAnyCase(QUALIFIED_NAME) }),
    formats('storage.CSIStorageCapacity', { storageClassName: DNS_SUBDOMAIN }),
    formats('admissionregistration.MatchCondition', { name: QUALIFIED_NAME }),
    formats('admissionregistration.ValidatingAdmissionPolicyBindingSpec', { policyName: DNS_SUBDOMAIN }),
    formats('admissionregistration.ParamRef', { name: PATH_SEGMENT }),
    formats('admissionregistration.NamedRuleWithOperations', { resourceNames: PATH_SEGMENT }),
    formats('flowcontrol.PriorityLevelConfigurationReference', { name: DNS_SUBDOMAIN }),
    formats('flowcontrol.ServiceAccountSubject', {
      namespace: DNS_LABEL,
      name: (name) => (name === '*' ? undefined : DNS_SUBDOMAIN(name)),
    }),
  ],
});
