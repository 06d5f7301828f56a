import { flux, object, release } from '../../support/gitops.ts';
import { testRule } from '../../support/rule-tester.ts';

const CACHE = release('cache', { chart: 'cache', sourceRef: { kind: 'HelmRepository', name: 'charts' } });
const charts = (namespace) =>
  object('source.toolkit.fluxcd.io/v1', 'HelmRepository', { name: 'charts', namespace }, {});
const delivering = (text) => ({ files: { 'c/apps.yaml': flux('apps', './apps'), 'apps/all.yaml': text } });
const NONE =
  'warning gitops/missing-source apps/all.yaml:13:15 There is no HelmRepository "charts" in the namespace "flux-system"';

await testRule('gitops/missing-source', {
  example: [
    'warning gitops/missing-source cluster/shop.yaml:8:42 There is no GitRepository "flet" in the namespace "flux-system", only GitRepository flux-system/fleet.',
  ],
  invalid: [
    [delivering(CACHE), `${NONE}.`],
    [delivering(CACHE + charts('shop')), `${NONE}, only HelmRepository shop/charts.`],
  ],
  valid: [CACHE, delivering(CACHE + charts('flux-system'))],
});
