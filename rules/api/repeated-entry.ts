import { API_SERVER } from '../../src/rule-api/effects.ts';
import { defineRule, on, pluck, unique, uniqueBy } from '../../src/rule-api/index.ts';
import { contrast, podWith } from './support/examples.ts';
import { containersOf } from './support/pods.ts';

export const repeatedEntry = defineRule(API_SERVER, {
  id: 'api/repeated-entry',
  summary: 'Two entries of a list have the same name or key.',
  why: 'Containers, volumes, ports, mount paths and webhooks are told apart by it. Init containers share their names with the others.',
  source: 'kubernetes/kubernetes pkg/apis/*/validation',
  help: 'Rename one of them, or remove it.',
  examples: () =>
    contrast((name) => podWith(`initContainers: [{name: ${name}, image: example.com/setup:1}]`), 'app', 'setup'),
  check: [
    on('core.PodSpec', (pod) => {
      unique(pluck(containersOf(pod), 'name'));
      unique(pluck(pod.get('volumes').items, 'name'));
      unique(pluck(pod.get('schedulingGates').items, 'name'));
      unique(pluck(pod.get('resourceClaims').items, 'name'));
      uniqueBy(
        pod.get('topologySpreadConstraints').items,
        ({ topologyKey, whenUnsatisfiable }) => `${topologyKey} ${whenUnsatisfiable}`,
        () => 'the topologyKey and whenUnsatisfiable',
      );
    }),
    on('core.Container', (container) => {
      unique(pluck(container.get('ports').items, 'name'));
      unique([
        ...pluck(container.get('volumeMounts').items, 'mountPath'),
        ...pluck(container.get('volumeDevices').items, 'devicePath'),
      ]);
      unique(pluck(container.get('volumeDevices').items, 'name'));
      unique(pluck(container.get('resizePolicy').items, 'resourceName'));
    }),
    on('core.ResourceRequirements', (resources) =>
      uniqueBy(
        resources.get('claims').items,
        ({ name, request = '' }) => `${name}/${request}`,
        () => 'the claim',
      ),
    ),
    on('core.PodSecurityContext', (context) => unique(pluck(context.get('sysctls').items, 'name'))),
    on('core.ServiceSpec', (spec) => {
      unique(pluck(spec.get('ports').items, 'name'));
      uniqueBy(
        spec.get('ports').items,
        ({ port, protocol }) => port && `${port}/${protocol || 'TCP'}`,
        ({ port }) => `port ${port}, and the protocol,`,
      );
      unique(spec.get('ipFamilies').items);
    }),
    on('discovery.EndpointSlice', (slice) =>
      uniqueBy(
        slice.get('ports').items,
        ({ name = '' }) => name,
        () => 'the name',
      ),
    ),
    on('core.LimitRangeSpec', (spec) => unique(pluck(spec.get('limits').items, 'type'))),
    on('core.NodeSpec', (spec) =>
      uniqueBy(
        spec.get('taints').items,
        ({ key, effect }) => `${key} ${effect}`,
        () => 'the key and effect',
      ),
    ),
    on('core.TopologySelectorTerm', (term) => unique(pluck(term.get('matchLabelExpressions').items, 'key'))),
    on('core.TopologySelectorLabelRequirement', (requirement) => unique(requirement.get('values').items)),
    on('storage.CSIDriverSpec', (spec) =>
      uniqueBy(
        spec.get('tokenRequests').items,
        ({ audience = '' }) => audience,
        () => 'the audience',
      ),
    ),
    on('node.Scheduling', (scheduling) =>
      uniqueBy(
        scheduling.get('tolerations').items,
        ({ key, operator, value, effect }) => [key, operator, value, effect].join(' '),
        () => 'the toleration',
      ),
    ),
    on(
      ['admissionregistration.MutatingWebhookConfiguration', 'admissionregistration.ValidatingWebhookConfiguration'],
      (configuration) => unique(pluck(configuration.get('webhooks').items, 'name')),
    ),
    on(['admissionregistration.MutatingWebhook', 'admissionregistration.ValidatingWebhook'], (hook) => {
      unique(hook.get('admissionReviewVersions').items);
      unique(pluck(hook.get('matchConditions').items, 'name'));
    }),
    on('admissionregistration.ValidatingAdmissionPolicySpec', (spec) => {
      unique(pluck(spec.get('matchConditions').items, 'name'));
      unique(pluck(spec.get('auditAnnotations').items, 'key'));
    }),
    on('admissionregistration.ValidatingAdmissionPolicyBindingSpec', (spec) =>
      unique(spec.get('validationActions').items),
    ),
    on('admissionregistration.NamedRuleWithOperations', (rule) => unique(rule.get('resourceNames').items)),
  ],
});
