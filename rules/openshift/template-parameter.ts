import { manifest } from '../../src/rule-api/examples.ts';
import { matching } from '../../src/rule-api/formats.ts';
import { defineRule, pluck } from '../../src/rule-api/index.ts';
import { contrast } from './support/examples.ts';
import { needText, onObject } from './support/fields.ts';
import { ADMISSION, serverOf } from './support/presets.ts';

export const templateParameter = defineRule(ADMISSION, {
  id: 'openshift/template-parameter',
  summary: 'A parameter of a Template has no name, or a malformed one.',
  why: 'The server refuses to store or to process such a Template.',
  source: serverOf('template'),
  help: 'Rename the parameter, and its uses.',
  examples: () =>
    contrast(
      (name) => manifest('template.openshift.io/v1', 'Template', `objects: []\nparameters: [{name: ${name}}]`),
      'APP-NAME',
      'APP_NAME',
    ),
  check: onObject('Template.template.openshift.io', (object) => {
    for (const name of pluck(object.get('parameters').items, 'name'))
      needText(name, matching(/^\w+$/, 'have only letters, digits and "_"'));
  }),
});
