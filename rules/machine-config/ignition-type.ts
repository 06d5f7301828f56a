import { defineRule, describeType, onCluster } from '../../src/rule-api/index.ts';
import { MACHINE_CONFIG } from './support/checks.ts';
import { cannotRender } from './support/effects.ts';
import { withUnit } from './support/examples.ts';
import { ignitionFaults } from './support/ignition-fields.ts';

export const ignitionType = defineRule({
  id: 'machine-config/ignition-type',
  severity: 'error',
  summary: 'A value in an Ignition config has the wrong type.',
  why: 'The API server takes anything under spec.config. Ignition decodes it only when the pool is rendered.',
  source: 'coreos/ignition config/v3_5/types/schema.go',
  effect: cannotRender('json: cannot unmarshal'),
  help: 'Correct the type.',
  examples: () => ({
    failing: withUnit('name: demo.service, enabled: "true"'),
    passing: withUnit('name: demo.service, enabled: true'),
  }),
  check: onCluster(MACHINE_CONFIG, (cluster) => {
    for (const { field, fault } of ignitionFaults(cluster))
      if (fault.code === 'type')
        field.report(`${field.label} is ${describeType(fault.value)}, but Ignition takes ${fault.expected}.`, {
          help: `Write ${fault.expected}.`,
        });
  }),
});
