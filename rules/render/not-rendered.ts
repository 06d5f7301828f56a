import { defineRule } from '../../src/rule-api/index.ts';
import { folderOfBuild, kustomized, reportFaults, SETTINGS } from './support/faults.ts';

export const notRendered = defineRule({
  id: 'render/not-rendered',
  severity: 'note',
  summary: 'A kustomization or chart was not rendered.',
  why: 'The program is absent, rendering is off, or the build needs the network, a plugin or values. What is complete as written is still checked.',
  source: 'docs/repositories.md',
  help: 'Render it yourself, and pipe the output to "preflint -".',
  examples: () => ({ failing: kustomized('settings.yaml'), passing: SETTINGS }),
  dependsOn: 'files',
  leavesUnchecked: folderOfBuild,
  check: reportFaults('not-rendered'),
});
