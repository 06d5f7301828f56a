import { API_SERVER } from '../../src/rule-api/effects.ts';
import { widgetCrd } from '../../src/rule-api/examples.ts';
import { matching, optional } from '../../src/rule-api/formats.ts';
import { defineRule, pick } from '../../src/rule-api/index.ts';
import { objectAt } from '../../src/rule-api/values.ts';
import {
  CRD_VALIDATION,
  type Definition,
  isStated,
  type Node,
  onDefinitions,
  onSchemas,
} from './support/crd-checks.ts';
import { contrast } from './support/examples.ts';

/** These could tie the status to the rest, which is validated apart from it. */
const NOT_BESIDE_STATUS: readonly string[] = [
  ...['allOf', 'anyOf', 'oneOf', 'not', 'enum', 'default', 'minProperties', 'maxProperties'],
  ...['x-kubernetes-embedded-resource', 'x-kubernetes-map-type'],
];

/** With anything in them, these are refused in any schema. */
const NOT_EVEN_EMPTY: readonly string[] = ['definitions', 'patternProperties', 'x-kubernetes-list-map-keys'];

function checkScale(crd: Definition): void {
  for (const version of crd.get('spec.versions').items) {
    const scale = version.get('subresources.scale');
    if (!scale.isSet) continue;
    for (const path of pick(scale, 'specReplicasPath', 'statusReplicasPath'))
      path.need('the scale subresource needs it');
    scale.get('specReplicasPath').must(optional(matching(/^\.spec\./, 'start with ".spec."')));
    scale.get('statusReplicasPath').must(optional(matching(/^\.status\./, 'start with ".status."')));
    scale
      .get('labelSelectorPath')
      .must(optional(matching(/^\.(?:spec|status)\./, 'start with ".spec." or ".status."')));
  }
}

function checkRoot({ parent, path, schema, owner, at }: Node): void {
  if (parent || !objectAt(owner.decoded, ...path.slice(0, -2), 'subresources', 'status')) return;
  for (const [keyword, value] of Object.entries(schema)) {
    // The server asks whether a keyword has Go's zero value, which an empty map or list is not.
    const isEmpty = typeof value === 'object' && value !== null && !isStated(value);
    if (NOT_BESIDE_STATUS.includes(keyword) ? isEmpty || isStated(value) : isEmpty && NOT_EVEN_EMPTY.includes(keyword))
      at(keyword).refuse('cannot be set at the top of a schema that has the status subresource');
  }
}

const withScale = (path: string): string =>
  widgetCrd(
    '{type: object}',
    `subresources: {scale: {specReplicasPath: ${path}, statusReplicasPath: .status.replicas}}`,
  );

export const crdSubresources = defineRule(API_SERVER, {
  id: 'api/crd-subresources',
  summary: 'A subresource of a CustomResourceDefinition is invalid, or does not go with its schema.',
  why: 'The scale subresource reads fields under spec and status. The status subresource limits the keywords at the top of the schema.',
  source: CRD_VALIDATION,
  help: 'Correct the path, or move the keyword down to spec.',
  examples: () => contrast(withScale, 'spec.replicas', '.spec.replicas'),
  check: [onDefinitions(checkScale), onSchemas(checkRoot)],
});
