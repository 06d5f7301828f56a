import { application, flux, object } from '../../support/gitops.ts';
import { testRule } from '../../support/rule-tester.ts';

const wave = (number) => ({ 'argocd.argoproj.io/sync-wave': String(number) });
const pod = (annotations, secretRef = {}) =>
  object(
    'v1',
    'Pod',
    { name: 'web', annotations },
    {
      spec: {
        containers: [
          { name: 'app', image: 'example.com/app:1', envFrom: [{ secretRef: { name: 'keys', ...secretRef } }] },
        ],
      },
    },
  );
const keys = (annotations, apiVersion = 'v1', kind = 'Secret') =>
  object(apiVersion, kind, { name: 'keys', annotations }, {});
const delivered = (by, text, more = {}) => ({ files: { 'c/all.yaml': by, 'web/all.yaml': text, ...more } });
const WEB = application('web', { path: 'web' });
const early = (file, first, later) =>
  `warning gitops/needed-too-early ${file}:14:15 Pod web runs in ${first}, but the Secret "keys" comes only in ${later}.`;
const HELM_HOOK = pod({ 'helm.sh/hook': 'pre-install' }) + keys({});

await testRule('gitops/needed-too-early', {
  example: [
    'warning gitops/needed-too-early manifest.yaml:15:27 Job migrate runs in the PreSync phase, but the ServiceAccount "migrate" comes only in the Sync phase.',
  ],
  invalid: [
    [pod(wave(-1)) + keys({}), early('manifest.yaml', 'wave -1', 'wave 0')],
    [
      pod(wave(1)) + keys(wave(2), 'external-secrets.io/v1', 'ExternalSecret'),
      early('manifest.yaml', 'wave 1', 'wave 2'),
    ],
    [delivered(WEB, HELM_HOOK), early('web/all.yaml', 'the PreSync phase', 'the Sync phase')],
  ],
  valid: [
    pod(wave(1)) + keys(wave(1)),
    pod(wave(-1), { optional: true }) + keys({}),
    pod({ 'argocd.argoproj.io/hook': 'PostSync' }) + keys(wave(9)),
    HELM_HOOK,
    delivered(flux('web', './web'), pod(wave(-1)) + keys({})),
    delivered(
      WEB + application('keys', { path: 'keys' }, { destination: { name: 'in-cluster', namespace: 'web' } }),
      pod(wave(-1)),
      { 'keys/keys.yaml': keys({}) },
    ),
  ],
});
