import { defineRule } from '../../src/rule-api/index.ts';
import { kustomized, NOTHING_IS_BUILT, reportFaults } from './support/faults.ts';

export const missingFile = defineRule({
  id: 'render/missing-file',
  severity: 'error',
  summary: 'A kustomization names a file or folder that is not there.',
  why: "kustomize stops at the first path that it cannot load. This is a warning where the file may come later: a generator's input, a path that git ignores, or one in an empty submodule.",
  source: 'kubernetes-sigs/kustomize api/internal/target/kusttarget.go',
  effect: NOTHING_IS_BUILT,
  help: 'Correct the path, which is relative to the kustomization, or add the file.',
  examples: () => ({ failing: kustomized('setings.yaml'), passing: kustomized('settings.yaml') }),
  dependsOn: 'files',
  check: reportFaults('missing-file'),
});
