import { defineRule, fieldAt, onCluster } from '../../src/rule-api/index.ts';
import { subjectAt } from '../../src/rule-api/values.ts';
import { BUTANE_REFUSES, ignitionRefuses } from './support/effects.ts';
import { ignitionFile } from './support/examples.ts';

export const ignitionSyntax = defineRule({
  id: 'machine-config/ignition-syntax',
  severity: 'error',
  summary: 'An Ignition file is not JSON, or a Butane file is not YAML.',
  why: 'Ignition takes no comment, trailing comma or byte order mark, and Butane no key twice. A template that does not parse is skipped.',
  source: 'coreos/ignition config/util/parsingErrors.go; coreos/butane config/util/util.go',
  effect: ignitionRefuses(),
  help: 'Correct the syntax.',
  examples: () => ({
    failing: { files: { 'node.ign': '{"ignition": {"version": "3.4.0"},}\n' } },
    passing: ignitionFile({}),
  }),
  check: onCluster('ignition', ({ ignitionFiles = [] }, report) => {
    for (const { language, faults } of ignitionFiles)
      for (const { span, message, help } of faults)
        fieldAt(report, subjectAt(span)).report(message, {
          help,
          ...(language === 'butane' && { effect: BUTANE_REFUSES }),
        });
  }),
});
