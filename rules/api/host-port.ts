import type { Rule } from '../../src/core/rule.ts';
import { pod } from '../../src/rule-api/examples.ts';
import { contrast } from './support/examples.ts';
import { uniqueBy } from './support/lists.ts';
import { on, refusal, validationOf } from './support/refusal.ts';

export const hostPort: Rule = refusal({
  id: 'api/host-port',
  summary: 'A host port is taken twice, or differs from its container port on the host network.',
  why: "Containers of a pod share the node's ports. With hostNetwork, each container port is a host port.",
  source: validationOf('core'),
  help: 'Give each its own port. With hostNetwork, leave hostPort out.',
  examples: contrast(
    (port) => pod(`ports: [{containerPort: 8080, hostPort: ${port}}]`, 'hostNetwork: true'),
    '80',
    '8080',
  ),
  checks: [
    on('core.PodSpec', (spec) => {
      const hostNetwork = spec.value?.hostNetwork;
      const ports = spec.each('containers').flatMap((container) => container.each('ports'));
      // Only a Pod gets its host ports by default, not a template.
      const defaulted = hostNetwork && spec.kind === 'Pod';
      // Init containers run one at a time.
      for (const together of [ports, ...spec.each('initContainers').map((container) => container.each('ports'))]) {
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
  ],
});
