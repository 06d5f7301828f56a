import { manifest } from '../../../src/rule-api/examples.ts';
import { testRule } from '../../support/rule-tester.ts';

await testRule('openshift/template-parameter', {
  example: [
    'error openshift/template-parameter manifest.yaml:5:21 parameters[0].name is "APP-NAME", but must have only letters, digits and "_".',
  ],
  invalid: [
    [
      manifest('template.openshift.io/v1', 'Template', 'objects: []\nparameters: [{value: a}]'),
      'error openshift/template-parameter manifest.yaml:5:14 parameters[0].name is missing.',
    ],
  ],
});
