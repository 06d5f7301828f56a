import { defineRule, type Example, onCluster, quote } from '../../src/rule-api/index.ts';
import { application, REPOSITORY, SETTINGS } from './support/examples.ts';

const syncing = (path: string): Example => ({
  files: {
    '.git/config': `[remote "origin"]\n\turl = ${REPOSITORY}\n`,
    'argo/shop.yaml': application(path),
    'apps/shop/settings.yaml': SETTINGS,
  },
});

export const missingPath = defineRule({
  id: 'gitops/missing-path',
  severity: 'error',
  summary: 'Argo CD or Flux is told to read a folder or values file that this repository does not have.',
  why: 'The controller cannot produce the manifests. This is an error where the source is a remote of this clone, at its main branch, and a warning where it only seems to be this repository.',
  source:
    'argoproj/argo-cd util/app/path/path.go; fluxcd/kustomize-controller internal/controller/kustomization_controller.go',
  effect: { outcome: 'refused', consequence: 'the controller stops with an error, and applies nothing of it.' },
  help: 'Correct the path, or commit what it names.',
  examples: () => ({ failing: syncing('apps/shpo'), passing: syncing('apps/shop') }),
  check: onCluster('gitops', ({ gitOps }, report) => {
    for (const { at, path, written, noun, meant, doubtful } of gitOps?.deliveries.flatMap(({ missing }) => missing) ??
      []) {
      report({
        at,
        path,
        message: `The ${noun} ${quote(written)} is not in this repository.`,
        help: meant && `Correct the path, or commit what it names. There is ${quote(meant)}.`,
        severity: doubtful ? 'warning' : undefined,
      });
    }
  }),
});
