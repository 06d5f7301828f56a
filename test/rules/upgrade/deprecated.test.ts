import { manifest, pod } from '../../../src/rule-api/examples.ts';
import { onRelease } from '../../support/on-release.ts';
import { testRule } from '../../support/rule-tester.ts';

const CGROUPS = 'apiVersion: config.openshift.io/v1\nkind: Node\nmetadata: {name: cluster}\nspec: {cgroupMode: v1}\n';
const MIRRORS = manifest('operator.openshift.io/v1alpha1', 'ImageContentSourcePolicy', 'spec: {}');
const ENDPOINTS = manifest('v1', 'Endpoints', 'subsets: []');
const POLICY = manifest('policy/v1beta1', 'PodSecurityPolicy', 'spec: {}');
const JOB = manifest('batch/v1beta1', 'CronJob', 'spec: {}');

await testRule('upgrade/deprecated', {
  example: [
    'warning upgrade/deprecated manifest.yaml:1:13 FlowSchema in flowcontrol.apiserver.k8s.io/v1beta3 is deprecated, and OpenShift 4.19 removes it.',
  ],
  invalid: [
    [
      onRelease('4.16', CGROUPS),
      'warning upgrade/deprecated manifest.yaml:4:20 The value v1 of spec.cgroupMode is deprecated, and OpenShift 4.19 removes it.',
    ],
    [
      onRelease('4.13', MIRRORS),
      'note upgrade/deprecated manifest.yaml:2:7 The kind ImageContentSourcePolicy is deprecated.',
    ],
    [onRelease('4.20', ENDPOINTS), 'note upgrade/deprecated manifest.yaml:2:7 The kind Endpoints is deprecated.'],
    [
      onRelease('4.8', POLICY),
      'warning upgrade/deprecated manifest.yaml:1:13 PodSecurityPolicy in policy/v1beta1 is deprecated, and OpenShift 4.12 removes it.',
    ],
    [
      onRelease('4.8', JOB),
      'warning upgrade/deprecated manifest.yaml:1:13 CronJob in batch/v1beta1 is deprecated, and OpenShift 4.12 removes it.',
    ],
    [
      pod('', 'serviceAccount: default\nnodeSelector: {beta.kubernetes.io/os: linux}'),
      'note upgrade/deprecated manifest.yaml:5:19 spec.serviceAccount is deprecated.',
      'note upgrade/deprecated manifest.yaml:6:41 spec.nodeSelector["beta.kubernetes.io/os"] is deprecated.',
    ],
    [
      onRelease('4.17', pod('', 'volumes: [{name: data, cephfs: {monitors: [a]}}]')),
      'warning upgrade/deprecated manifest.yaml:5:34 spec.volumes[0].cephfs is deprecated, and OpenShift 4.18 removes it.',
    ],
  ],
  valid: [
    onRelease('4.15', CGROUPS),
    onRelease('4.12', MIRRORS),
    onRelease('4.19', ENDPOINTS),
    onRelease('4.7', POLICY),
    onRelease('4.7', JOB),
    pod('', 'serviceAccount: default\nserviceAccountName: default'),
  ],
});
