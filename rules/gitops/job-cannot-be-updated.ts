import { defineRule, type Example, onCluster } from '../../src/rule-api/index.ts';
import { listAt, stringAt, valueAt } from '../../src/rule-api/values.ts';
import {
  APPLICATION,
  annotationOf,
  FLUX_KUSTOMIZATION,
  HELM_HOOK,
  HOOK,
  type Manifest,
  nameOf,
} from '../../src/rule-api/views.ts';
import { application, REPOSITORY } from './support/examples.ts';
import { hasSyncOption } from './support/sync-options.ts';

/** Only a version or a digest changes from one release to the next. */
const pinnedImagesOf = ({ value }: Manifest): string[] =>
  listAt(value, 'spec', 'template', 'spec', 'containers')
    .flatMap((container) => stringAt(container, 'image') ?? [])
    .filter((image) => /:[^/]*\d[^/]*$/.test(image));

function isPatchedInPlace(job: Manifest, by: Manifest): boolean {
  // A number in its name may change with the release.
  if (/\d/.test(job.name ?? '0') || valueAt(job.value, 'spec', 'ttlSecondsAfterFinished') !== undefined) return false;
  if (by.groupKind === FLUX_KUSTOMIZATION) {
    const marks = JSON.stringify(valueAt(job.value, 'metadata'));
    return valueAt(by.value, 'spec', 'force') !== true && !/kustomize\.toolkit\.fluxcd\.io\/(?:force|ssa)/.test(marks);
  }
  const isHook = (annotationOf(job, HOOK) ?? annotationOf(job, HELM_HOOK)) !== undefined;
  return by.groupKind === APPLICATION && !isHook && !hasSyncOption(job, by, 'Force=true');
}

const migrating = (annotations: string): Example => ({
  files: {
    '.git/config': `[remote "origin"]\n\turl = ${REPOSITORY}\n`,
    'argo/shop.yaml': application('shop'),
    'shop/all.yaml': `apiVersion: batch/v1
kind: Job
metadata: {name: migrate, annotations: {${annotations}}}
spec:
  template:
    spec: {restartPolicy: Never, containers: [{name: migrate, image: example.com/shop:1.4}]}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: shop}
spec:
  selector: {matchLabels: {app: shop}}
  template:
    metadata: {labels: {app: shop}}
    spec: {containers: [{name: shop, image: example.com/shop:1.4}]}
`,
  },
});

export const jobCannotBeUpdated = defineRule({
  id: 'gitops/job-cannot-be-updated',
  severity: 'warning',
  summary: "A Job with a fixed name runs the application's own image, and is not created anew for each release.",
  why: "A Job's pod template cannot be changed, and Argo CD and Flux patch what exists.",
  source: 'argoproj/argo-cd gitops-engine/pkg/sync/hook',
  effect: { outcome: 'stall', consequence: 'the first sync works, but the one that changes the image fails.' },
  help: `Annotate it with ${HOOK}: Sync.`,
  examples: () => ({ failing: migrating(''), passing: migrating(`${HOOK}: Sync`) }),
  check: onCluster('gitops', ({ gitOps }, report) => {
    for (const { by, objects, isFinal } of gitOps?.deliveries ?? []) {
      for (const job of objects.filter(
        (one) => isFinal && one.groupKind === 'Job.batch' && isPatchedInPlace(one, by),
      )) {
        const images = pinnedImagesOf(job);
        const app = objects.find(
          (one) => one.group === 'apps' && pinnedImagesOf(one).some((image) => images.includes(image)),
        );
        if (!app) continue;
        report({
          at: job,
          path: ['kind'],
          message: `${nameOf(job)} has the image of ${nameOf(app)}, but cannot be updated with it.`,
          help:
            by.groupKind === APPLICATION ? undefined : 'Annotate it with kustomize.toolkit.fluxcd.io/force: enabled.',
        });
      }
    }
  }),
});
