import { API_SERVER, validationOf } from '../../src/rule-api/effects.ts';
import { oneOf } from '../../src/rule-api/formats.ts';
import { defineRule, on, pick, pluck } from '../../src/rule-api/index.ts';
import { contrast, podWith } from './support/examples.ts';
import { isSidecar } from './support/pods.ts';

export const containerRole = defineRule(API_SERVER, {
  id: 'api/container-role',
  summary: 'A container has a field that its sort of container cannot have.',
  why: 'Only a sidecar, which is an init container with restartPolicy Always, can have probes and hooks. Ephemeral containers can only be added to a running pod.',
  source: validationOf('core'),
  help: 'Remove the field, or move the container to the list where it belongs.',
  examples: () =>
    contrast(
      (more) =>
        podWith(
          `initContainers: [{name: proxy, image: example.com/proxy:1, ${more}readinessProbe: {tcpSocket: {port: 80}}}]`,
        ),
      '',
      'restartPolicy: Always, ',
    ),
  check: on('core.PodSpec', (spec) => {
    spec.get('ephemeralContainers').forbid('before the pod runs');
    const ownPolicies = spec.serverHas('ContainerRestartPolicyAccepted');
    for (const container of spec.get('initContainers').items) {
      if (isSidecar(container) || !(ownPolicies || container.get('restartPolicy').must(oneOf('Always')))) continue;
      for (const field of pick(container, 'lifecycle', 'livenessProbe', 'readinessProbe', 'startupProbe'))
        field.forbid('on an init container without restartPolicy: Always', { given: container.get('restartPolicy') });
    }
    for (const policy of ownPolicies ? [] : pluck(spec.get('containers').items, 'restartPolicy')) {
      if (policy.value !== undefined) policy.refuse('can be set only on the pod, or on an init container');
    }
  }),
});
