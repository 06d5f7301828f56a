import { application, CHART, CLONE, flux, release, service, URL } from '../../support/gitops.ts';
import { testRule } from '../../support/rule-tester.ts';

const WEB = { 'apps/web/s.yaml': service('web', 30080) };
const tree = (text, more = CLONE) => ({
  files: { ...WEB, ...CHART, 'c/all.yaml': text, ...more },
  options: { render: false },
});
const lacks = (severity, place, what) =>
  `${severity} gitops/missing-path c/all.yaml:${place} The ${what} is not in this repository.`;
const remoteChart = { repoURL: 'https://charts.example.com', chart: 'web', helm: { valueFiles: ['$own/prod.yaml'] } };

await testRule('gitops/missing-path', {
  example: ['error gitops/missing-path argo/shop.yaml:6:64 The folder "apps/shpo" is not in this repository.'],
  invalid: [
    [tree(application('web', { path: 'apps/wbe' }), {}), lacks('warning', '14:11', 'folder "apps/wbe"')],
    [tree(application('web', { path: 'old', targetRevision: 'v1' })), lacks('warning', '14:11', 'folder "old"')],
    [
      tree(application('web', { path: 'chart', helm: { valueFiles: ['prod.yaml'] } })),
      lacks('error', '17:9', 'file "prod.yaml"'),
    ],
    [
      tree(application('web', undefined, { sources: [remoteChart, { repoURL: URL, ref: 'own' }] })),
      lacks('error', '17:9', 'file "$own/prod.yaml"'),
    ],
    [tree(flux('web', './gone')), lacks('warning', '10:9', 'folder "./gone"')],
    [
      tree(release('web', { chart: 'chart', valuesFiles: ['prod.yaml'] })),
      lacks('warning', '16:9', 'file "prod.yaml"'),
    ],
  ],
  valid: [
    tree(application('web', { path: 'deploy', repoURL: 'https://example.com/other.git' })),
    tree(application('web', { path: 'deploy' }), {}),
    tree(application('web', { path: '../outside' })),
    tree(application('web', { path: 'apps/${NAME}' })),
    tree(application('web', { path: 'chart', helm: { valueFiles: ['prod.yaml'], ignoreMissingValueFiles: true } })),
    tree(flux('web', './deploy', { sourceRef: { kind: 'GitRepository', name: 'upstream' } })),
  ],
});
