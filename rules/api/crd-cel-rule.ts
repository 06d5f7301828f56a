import { API_SERVER, CEL_RELEASES } from '../../src/rule-api/effects.ts';
import { widgetCrd } from '../../src/rule-api/examples.ts';
import { NOT_BLANK, NOT_EMPTY, optional } from '../../src/rule-api/formats.ts';
import { type Cluster, defineRule } from '../../src/rule-api/index.ts';
import { listAt } from '../../src/rule-api/values.ts';
import { followFieldPath } from '../../src/rule-api/views.ts';
import { CRD_VALIDATION, lineageOf, type Node } from './support/crd-checks.ts';
import { expressionsOf, VALIDATIONS } from './support/crd-expressions.ts';
import { onSoundSchemas } from './support/crd-sound-schemas.ts';
import { contrast } from './support/examples.ts';

const hasLineBreak = (text = ''): boolean => /[\n\r]/.test(text.trim());

function checkFields({ schema, text }: Node): void {
  for (const index of listAt(schema, VALIDATIONS).keys()) {
    const [rule, message, fieldPath] = [
      text(VALIDATIONS, index, 'rule'),
      text(VALIDATIONS, index, 'message'),
      text(VALIDATIONS, index, 'fieldPath'),
    ];
    rule.need('each validation needs a rule');
    for (const field of [rule, message, text(VALIDATIONS, index, 'messageExpression')]) field.must(optional(NOT_BLANK));
    text(VALIDATIONS, index, 'reason').must(NOT_EMPTY);
    if (hasLineBreak(message.value)) message.refuse('must be one line');
    if (hasLineBreak(rule.value)) message.need('a rule of several lines needs one');
    if (fieldPath.value && !followFieldPath(fieldPath.value, schema))
      fieldPath.refuseValue('must lead to a field of this schema, as ".name" does');
  }
}

/** Only in a list of type map can the server tell which old entry belongs to a new one. */
const hasNoOldValue = (node: Node): boolean =>
  lineageOf(node).some(({ via, parent }) => via === 'items' && parent?.schema['x-kubernetes-list-type'] !== 'map');

function checkExpressions(node: Node, cluster: Cluster): void {
  for (const { field, index, compiled } of expressionsOf(node, cluster)) {
    if (!compiled.expression) {
      if (compiled.certain) field.refuse(`does not compile, because ${compiled.reason}`);
      else field.refuse(`was not checked, because ${compiled.reason}`, { severity: 'note' });
    } else if (field.name === 'rule' && compiled.usesOldSelf) {
      if (hasNoOldValue(node)) field.refuse('uses oldSelf inside a list whose x-kubernetes-list-type is not map');
    } else if (field.name === 'rule' && field.serverHas('OptionalOldSelf'))
      node.at(VALIDATIONS, index, 'optionalOldSelf').forbid('on a rule that does not use oldSelf');
  }
}

const withRule = (rule: string): string =>
  widgetCrd(`{type: object, properties: {size: {type: integer}}, ${VALIDATIONS}: [{rule: ${rule}}]}`);

export const crdCelRule = defineRule(API_SERVER, {
  id: 'api/crd-cel-rule',
  summary: 'A CEL rule in a CustomResourceDefinition does not compile, or is declared wrongly.',
  why: 'The server type-checks each rule against the schema, with the libraries that its release allows.',
  source: `${CRD_VALIDATION}; kubernetes/apiserver pkg/cel/environment`,
  releases: CEL_RELEASES,
  help: 'Correct the rule, or the schema that it reads.',
  examples: () => contrast(withRule, 'self.sise > 0', 'self.size > 0'),
  check: [onSoundSchemas(VALIDATIONS, checkFields), onSoundSchemas(VALIDATIONS, checkExpressions)],
});
