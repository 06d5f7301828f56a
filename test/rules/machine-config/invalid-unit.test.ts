import { withUnit } from '../../../rules/machine-config/support/examples.ts';
import { testRule } from '../../support/rule-tester.ts';

await testRule('machine-config/invalid-unit', {
  example: [
    'error machine-config/invalid-unit manifest.yaml:9:16 The name "demo" does not end in a unit type, such as .service.',
  ],
  invalid: [
    [
      withUnit('name: a.service, contents: "[Service]\\nExecStart=/bin/a \\\\ \\n  --verbose\\n"'),
      'error machine-config/invalid-unit manifest.yaml:9:37 Line 3 of this unit does not continue the line before it, which has a space or a carriage return after its backslash.',
    ],
    [
      withUnit('name: a.service, contents: "[Service]\\nstray", dropins: [{name: a.conf, contents: "[Service"}]'),
      'error machine-config/invalid-unit manifest.yaml:9:37 Line 2 of this unit is neither a section header nor a setting.',
      'error machine-config/invalid-unit manifest.yaml:9:92 Line 1 of this unit opens a section header that is never closed.',
    ],
    [
      withUnit(
        `name: a.service, contents: "[Service] Type=simple", dropins: [{name: a.conf, contents: "[A]\\na=${'b'.repeat(2048)}"}]`,
      ),
      'error machine-config/invalid-unit manifest.yaml:9:37 Line 1 of this unit has text after a section header.',
      'error machine-config/invalid-unit manifest.yaml:9:97 Line 2 of this unit is longer than the 2,048 bytes that Ignition reads.',
    ],
    [
      {
        files: {
          'openshift/extra-0.yaml': `apiVersion: machineconfiguration.openshift.io/v1
kind: MachineConfig
metadata: {name: 99-demo}
spec:
  config:
    ignition: {version: 3.2.0}
    systemd: {units: [{name: a.service, contents: "[Service]\\nExecStart=/bin/a\\n  --verbose\\n"}]}
`,
        },
      },
      'error machine-config/invalid-unit openshift/extra-0.yaml:7:51 Line 3 of this unit is neither a section header nor a setting.',
    ],
  ],
});
