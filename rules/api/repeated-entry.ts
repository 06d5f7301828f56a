import type { Rule } from '../../src/core/rule.ts';
import { contrast, podWith } from './support/examples.ts';
import { pluck, unique, uniqueBy } from './support/lists.ts';
import { containersOf } from './support/pods.ts';
import { on, refusal } from './support/refusal.ts';

export const repeatedEntry: Rule = refusal({
  id: 'api/repeated-entry',
  summary: 'Two entries of a list have the same name or key.',
  why: 'Containers, volumes, ports, mount paths and webhooks are told apart by it. Init containers share their names with the others.',
  source: 'kubernetes/kubernetes pkg/apis/*/validation',
  help: 'Rename one of them, or remove it.',
  examples: contrast(
    (name) => podWith(`initContainers: [{name: ${name}, image: example.com/setup:1}]`),
    'app',
    'setup',
  ),
  checks: [
    on('core.PodSpec', (pod) => {
      unique(pluck(containersOf(pod), 'name'));
      unique(pluck(pod.each('volumes'), 'name'));
      unique(pluck(pod.each('schedulingGates'), 'name'));
      unique(pluck(pod.each('resourceClaims'), 'name'));
      uniqueBy(
        pod.each('topologySpreadConstraints'),
        ({ topologyKey, whenUnsatisfiable }) => `${topologyKey} ${whenUnsatisfiable}`,
        () => 'the topologyKey and whenUnsatisfiable',
      );
    }),
    on('core.Container', (container) => {
      unique(pluck(container.each('ports'), 'name'));
      unique([
        ...pluck(container.each('volumeMounts'), 'mountPath'),
        ...pluck(container.each('volumeDevices'), 'devicePath'),
      ]);
      unique(pluck(container.each('volumeDevices'), 'name'));
      unique(pluck(container.each('resizePolicy'), 'resourceName'));
    }),
    on('core.ResourceRequirements', (resources) =>
      uniqueBy(
        resources.each('claims'),
        ({ name, request = '' }) => `${name}/${request}`,
        () => 'the claim',
      ),
    ),
    on('core.PodSecurityContext', (context) => unique(pluck(context.each('sysctls'), 'name'))),
    on('core.ServiceSpec', (spec) => {
      unique(pluck(spec.each('ports'), 'name'));
      uniqueBy(
        spec.each('ports'),
        ({ port, protocol }) => port && `${port}/${protocol || 'TCP'}`,
        ({ port }) => `port ${port}, and the protocol,`,
      );
      unique(spec.each('ipFamilies'));
    }),
    on('discovery.EndpointSlice', (slice) =>
      uniqueBy(
        slice.each('ports'),
        ({ name = '' }) => name,
        () => 'the name',
      ),
    ),
    on('core.LimitRangeSpec', (spec) => unique(pluck(spec.each('limits'), 'type'))),
    on('core.NodeSpec', (spec) =>
      uniqueBy(
        spec.each('taints'),
        ({ key, effect }) => `${key} ${effect}`,
        () => 'the key and effect',
      ),
    ),
    on('core.TopologySelectorTerm', (term) => unique(pluck(term.each('matchLabelExpressions'), 'key'))),
    on('core.TopologySelectorLabelRequirement', (requirement) => unique(requirement.each('values'))),
    on('storage.CSIDriverSpec', (spec) =>
      uniqueBy(
        spec.each('tokenRequests'),
        ({ audience = '' }) => audience,
        () => 'the audience',
      ),
    ),
    on('node.Scheduling', (scheduling) =>
      uniqueBy(
        scheduling.each('tolerations'),
        ({ key, operator, value, effect }) => [key, operator, value, effect].join(' '),
        () => 'the toleration',
      ),
    ),
    on(
      ['admissionregistration.MutatingWebhookConfiguration', 'admissionregistration.ValidatingWebhookConfiguration'],
      (configuration) => unique(pluck(configuration.each('webhooks'), 'name')),
    ),
    on(['admissionregistration.MutatingWebhook', 'admissionregistration.ValidatingWebhook'], (hook) => {
      unique(hook.each('admissionReviewVersions'));
      unique(pluck(hook.each('matchConditions'), 'name'));
    }),
    on('admissionregistration.ValidatingAdmissionPolicySpec', (spec) => {
      unique(pluck(spec.each('matchConditions'), 'name'));
      unique(pluck(spec.each('auditAnnotations'), 'key'));
    }),
    on('admissionregistration.ValidatingAdmissionPolicyBindingSpec', (spec) => unique(spec.each('validationActions'))),
    on('admissionregistration.NamedRuleWithOperations', (rule) => unique(rule.each('resourceNames'))),
  ],
});
