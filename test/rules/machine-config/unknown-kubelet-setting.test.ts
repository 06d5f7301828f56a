import { kubeletConfig } from '../../../rules/machine-config/support/examples.ts';
import { testRule } from '../../support/rule-tester.ts';

const on = (release, ...texts) => ({
  files: Object.fromEntries(texts.map((text, index) => [`${index}.yaml`, text])),
  options: { release },
});

await testRule('machine-config/unknown-kubelet-setting', {
  example: [
    'warning machine-config/unknown-kubelet-setting manifest.yaml:6:19 The kubelet\'s config has no field "podPidLimit" here.',
  ],
  invalid: [
    [
      kubeletConfig('autoSizingReserved: true, memorySwap: {swapBehaviour: NoSwap}'),
      'warning machine-config/unknown-kubelet-setting manifest.yaml:6:19 The kubelet\'s config has no field "autoSizingReserved" here.',
      'warning machine-config/unknown-kubelet-setting manifest.yaml:6:58 The kubelet\'s config has no field "swapBehaviour" here.',
    ],
    [
      on('4.18', kubeletConfig('singleProcessOOMKill: true')),
      'warning machine-config/unknown-kubelet-setting 0.yaml:6:19 The kubelet\'s config has no field "singleProcessOOMKill" here.',
    ],
  ],
  valid: [
    on('4.19', kubeletConfig('singleProcessOOMKill: true')),
    kubeletConfig('apiVersion: kubelet.config.k8s.io/v1beta1, kind: KubeletConfiguration, MaxPods: 500'),
  ],
});
