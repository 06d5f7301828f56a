import { formatPath } from '../../src/core/json.ts';
import type { Rule } from '../../src/core/rule.ts';
import { describeType } from '../../src/core/wording.ts';
import { withUnit } from './examples.ts';
import { ignitionFaults } from './ignition-fields.ts';
import { cannotRender } from './outcomes.ts';

export const ignitionType: Rule = {
  id: 'machine-config/ignition-type',
  severity: 'error',
  summary: 'A value in an Ignition config has the wrong type.',
  why: 'The API server takes anything under spec.config. Ignition decodes it only when the pool is rendered.',
  source: 'coreos/ignition config/v3_5/types/schema.go',
  effect: cannotRender('json: cannot unmarshal'),
  help: 'Correct the type.',
  examples: {
    failing: withUnit('name: demo.service, enabled: "true"'),
    passing: withUnit('name: demo.service, enabled: true'),
  },
  check(cluster, report) {
    for (const { at, fault } of ignitionFaults(cluster)) {
      if (fault.code !== 'type') continue;
      const { path, value, expected } = fault;
      const message = `${formatPath(path)} is ${describeType(value)}, but Ignition takes ${expected}.`;
      report({ at, path, message, help: `Write ${expected}.` });
    }
  },
};
