import { API_SERVER, validationOf } from '../../src/rule-api/effects.ts';
import { LABEL_VALUE, optional, QUALIFIED_NAME } from '../../src/rule-api/formats.ts';
import { defineRule, on } from '../../src/rule-api/index.ts';
import { contrast, podWith } from './support/examples.ts';

export const toleration = defineRule(API_SERVER, {
  id: 'api/toleration',
  summary: 'A toleration has fields that do not go together.',
  why: 'Exists takes no value, an empty key needs Exists, and tolerationSeconds applies only to NoExecute.',
  source: validationOf('core'),
  help: 'Change the operator or the effect, or remove the field.',
  examples: () =>
    contrast(
      (fields) => podWith(`tolerations: [{key: dedicated, ${fields}}]`),
      'operator: Exists, value: infra',
      'operator: Equal, value: infra',
    ),
  check: on('core.Toleration', (toleration) => {
    const { key, operator, effect } = toleration.value ?? {};
    toleration.get('key').must(optional(QUALIFIED_NAME));
    if (operator === 'Exists') toleration.get('value').forbid('with the operator Exists');
    else if (!key) toleration.get('operator').refuseValue('a toleration without a key needs Exists');
    else toleration.get('value').must(LABEL_VALUE);
    if (toleration.get('tolerationSeconds').isSet && effect !== 'NoExecute')
      toleration.get('effect').refuseValue('tolerationSeconds needs NoExecute');
  }),
});
