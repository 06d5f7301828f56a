import { API_SERVER } from '../../src/rule-api/effects.ts';
import { service } from '../../src/rule-api/examples.ts';
import { optional, PORT, PORT_NAME, PORT_NUMBER } from '../../src/rule-api/formats.ts';
import { defineRule, formats } from '../../src/rule-api/index.ts';
import { contrast } from './support/examples.ts';

export const portSyntax = defineRule(API_SERVER, {
  id: 'api/port-syntax',
  summary: 'A port is neither a number from 1 to 65535 nor a valid port name.',
  why: 'A port name has at most 15 characters and at least one letter, so a number in quotes is a bad name.',
  source: 'kubernetes/apimachinery pkg/util/validation',
  help: 'Write a port number without quotes, or the name of a container port.',
  examples: () => contrast((port) => service(`ports: [{port: 80, targetPort: ${port}}]`), '"8080"', '8080'),
  check: [
    formats('core.ContainerPort', {
      name: optional(PORT_NAME),
      containerPort: PORT_NUMBER,
      hostPort: optional(PORT_NUMBER),
    }),
    formats(['core.HTTPGetAction', 'core.TCPSocketAction', 'networking.NetworkPolicyPort'], { port: PORT }),
    formats(
      [
        'core.GRPCAction',
        'core.EndpointPort',
        'admissionregistration.ServiceReference',
        'apiregistration.ServiceReference',
      ],
      { port: PORT_NUMBER },
    ),
    formats('core.ServicePort', { port: PORT_NUMBER, targetPort: optional(PORT) }),
    formats('networking.ServiceBackendPort', { name: optional(PORT_NAME), number: optional(PORT_NUMBER) }),
  ],
});
