import { butaneFile, ignition } from '../../../rules/machine-config/support/examples.ts';
import { testRule } from '../../support/rule-tester.ts';

await testRule('machine-config/ignition-unknown-field', {
  example: ['warning machine-config/ignition-unknown-field manifest.yaml:9:38 Ignition has no field "inline" here.'],
  invalid: [
    [
      ignition('kernelArguments: {shouldExist: [nosmt]}'),
      'warning machine-config/ignition-unknown-field manifest.yaml:7:5 Ignition has no field "kernelArguments" here.',
    ],
    [
      butaneFile('passwd: {users: [{name: core, sshAuthorizedKeys: [key]}]}'),
      'warning machine-config/ignition-unknown-field node.bu:3:31 Butane has no field "sshAuthorizedKeys" here.',
    ],
  ],
});
