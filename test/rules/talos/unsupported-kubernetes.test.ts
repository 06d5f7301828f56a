import { manifest } from '../../../src/rule-api/example-builders/manifests.ts';
import { testRule } from '../../support/rule-tester.ts';

await testRule('talos/unsupported-kubernetes', {
  example: [
    'error talos/unsupported-kubernetes patch.yaml:1:28 machine.kubelet.image asks for Kubernetes 1.28, but Talos 1.12 runs 1.30 to 1.35.',
  ],
  invalid: [
    [
      manifest(
        'controlplane.cluster.x-k8s.io/v1alpha3',
        'TalosControlPlane',
        'spec: {version: v1.28.0, controlPlaneConfig: {controlplane: {generateType: controlplane, talosVersion: v1.12}}}',
      ),
      'warning talos/unsupported-kubernetes manifest.yaml:4:17 TalosControlPlane default/demo asks for Kubernetes 1.28, but Talos 1.12 runs 1.30 to 1.35.',
    ],
  ],
});
