import { flux, release, service } from '../../support/gitops.ts';
import { testRule } from '../../support/rule-tester.ts';

const waitingFor = (name, more = flux('store', './store')) => ({
  files: {
    'c/all.yaml': flux('web', './web', { dependsOn: [{ name }] }) + more,
    'web/s.yaml': service('web', 30080),
    'store/release.yaml': release('disks', { chart: 'disks', sourceRef: { kind: 'HelmRepository', name: 'charts' } }),
  },
});
const none = (name) => `There is no Kustomization "${name}" in the namespace "flux-system"`;

await testRule('gitops/missing-dependency', {
  example: [
    `warning gitops/missing-dependency cluster/shop.yaml:9:22 ${none('stor')}, only Kustomization flux-system/store.`,
  ],
  invalid: [
    [
      waitingFor('disks'),
      `warning gitops/missing-dependency c/all.yaml:15:11 ${none('disks')}, only HelmRelease flux-system/disks.`,
    ],
    [waitingFor('queue'), `warning gitops/missing-dependency c/all.yaml:15:11 ${none('queue')}.`],
  ],
  valid: [
    waitingFor('queue', ''),
    waitingFor('${NAME}'),
    waitingFor('queue', flux('more', './elsewhere', { sourceRef: { kind: 'GitRepository', name: 'upstream' } })),
  ],
});
