import { defineRule } from '../../src/rule-api/index.ts';
import { kustomized, reportFaults, SETTINGS } from './support/faults.ts';

export const outsideRoot = defineRule({
  id: 'render/outside-root',
  severity: 'warning',
  summary: 'A kustomization names a file outside its own folder.',
  why: 'kustomize, kubectl and Argo CD refuse that unless they are given --load-restrictor LoadRestrictionsNone. Flux allows it.',
  source: 'kubernetes-sigs/kustomize api/internal/loader/loadrestrictions.go',
  effect: { outcome: 'refused', consequence: 'the build stops, unless its load restrictions are lifted.' },
  help: 'Move the file into this folder, or give its folder a kustomization and name that folder.',
  examples: () => ({
    failing: kustomized('../shared.yaml', { 'shared.yaml': SETTINGS }),
    passing: kustomized('settings.yaml'),
  }),
  dependsOn: 'files',
  check: reportFaults('outside-root'),
});
