import { API_SERVER, validationOf } from '../../src/rule-api/effects.ts';
import { pod } from '../../src/rule-api/examples.ts';
import { defineRule, on, uniqueBy } from '../../src/rule-api/index.ts';
import { contrast } from './support/examples.ts';

export const hostPort = defineRule(API_SERVER, {
  id: 'api/host-port',
  summary: 'A host port is taken twice, or differs from its container port on the host network.',
  why: "Containers of a pod share the node's ports. With hostNetwork, each container port is a host port.",
  source: validationOf('core'),
  help: 'Give each its own port. With hostNetwork, leave hostPort out.',
  examples: () =>
    contrast((port) => pod(`ports: [{containerPort: 8080, hostPort: ${port}}]`, 'hostNetwork: true'), '80', '8080'),
  check: on('core.PodSpec', (spec) => {
    const hostNetwork = spec.value?.hostNetwork;
    const ports = spec.get('containers').items.flatMap((container) => container.get('ports').items);
    // Only a Pod gets its host ports by default, not a template.
    const defaulted = hostNetwork && spec.kind === 'Pod';
    // Init containers run one at a time.
    for (const together of [
      ports,
      ...spec.get('initContainers').items.map((container) => container.get('ports').items),
    ]) {
      uniqueBy(
        together,
        ({ protocol, hostIP = '', hostPort, containerPort }) => {
          const number = hostPort || (defaulted && containerPort);
          return number ? `${protocol || 'TCP'}/${hostIP}/${number}` : undefined;
        },
        ({ hostPort, containerPort }) => `host port ${hostPort || containerPort}`,
      );
    }
    for (const port of hostNetwork ? ports : []) {
      const { hostPort, containerPort } = port.value ?? {};
      if (hostPort && containerPort && hostPort !== containerPort)
        port.get('hostPort').refuseValue(`with hostNetwork it must be the containerPort, ${containerPort}`);
    }
  }),
});
