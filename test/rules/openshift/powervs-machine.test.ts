import { machine } from '../../../rules/openshift/support/examples.ts';
import { testRule } from '../../support/rule-tester.ts';

await testRule('openshift/powervs-machine', {
  example: [
    'warning openshift/powervs-machine manifest.yaml:4:157 spec.providerSpec.value.image.id is missing, but the type is ID.',
  ],
  invalid: [
    [
      machine('PowerVSMachineProviderConfig', 'image: {type: RegEx, regex: a}, memoryGiB: -1, userDataSecret: {}'),
      'warning openshift/powervs-machine manifest.yaml:4:23 spec.providerSpec.value.keyPairName is missing.',
      'warning openshift/powervs-machine manifest.yaml:4:23 spec.providerSpec.value.network.type is missing.',
      'warning openshift/powervs-machine manifest.yaml:4:23 spec.providerSpec.value.serviceInstance.type is missing.',
      'warning openshift/powervs-machine manifest.yaml:4:81 spec.providerSpec.value.image.type is "RegEx", but must be "ID" or "Name".',
      'warning openshift/powervs-machine manifest.yaml:4:110 spec.providerSpec.value.memoryGiB is -1, but must not be negative.',
      'warning openshift/powervs-machine manifest.yaml:4:114 spec.providerSpec.value.userDataSecret.name is missing.',
    ],
  ],
});
