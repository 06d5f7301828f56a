import { defineRule, describeType } from '../../src/rule-api/index.ts';
import { onValidation } from './support/checks.ts';
import { cannotRender } from './support/effects.ts';
import { withUnit } from './support/examples.ts';
import { faultsOf } from './support/ignition-faults.ts';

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
  check: onValidation((root, config) => {
    for (const fault of faultsOf(config)) {
      const field = root.entry(...fault.path);
      if (fault.code !== 'type' || field.isKnown) continue;
      const reader = config.butane ? 'Butane' : 'Ignition';
      field.report(`${field.label} is ${describeType(fault.value)}, but ${reader} takes ${fault.expected}.`, {
        help: `Write ${fault.expected}.`,
      });
    }
  }),
});
