import type { Rule } from '../../src/core/rule.ts';
import type { FieldOf } from '../../src/model/structs.ts';
import { manifest } from '../../src/rule-api/examples.ts';
import { contrast } from './support/examples.ts';
import { inAnyCase, NOT_EMPTY, QUALIFIED_NAME } from './support/formats.ts';
import { uniqueBy } from './support/lists.ts';
import { on, refusal, validationOf } from './support/refusal.ts';

const identityOf = ({
  matchLabelExpressions = [],
}: NonNullable<FieldOf<'core.TopologySelectorTerm'>['value']>): string =>
  JSON.stringify(matchLabelExpressions.map(({ key, values = [] }) => JSON.stringify([key, values.toSorted()])).sort());

export const storageClass: Rule = refusal({
  id: 'api/storage-class',
  summary: 'A storage class has a parameter without a name, or the same topology twice.',
  why: 'Parameters go to the driver by name, and each allowed topology is listed once. A VolumeAttributesClass needs at least one parameter.',
  source: validationOf('storage'),
  help: 'Name the parameter, or remove the repeat.',
  examples: contrast(
    (key) => manifest('storage.k8s.io/v1', 'StorageClass', `provisioner: csi.example.com\nparameters: {"${key}": ssd}`),
    '',
    'type',
  ),
  checks: [
    on('storage.StorageClass', (storageClass) => {
      for (const parameter of storageClass.get('parameters').entries()) parameter.key().must(NOT_EMPTY);
      uniqueBy(storageClass.each('allowedTopologies'), identityOf, () => 'the expressions');
    }),
    on('storage.VolumeAttributesClass', (attributes) => {
      const parameters = attributes.get('parameters').entries();
      attributes.get('driverName').must(inAnyCase(QUALIFIED_NAME));
      if (parameters.length === 0) attributes.get('parameters').refuse('needs at least one entry');
      for (const parameter of parameters) parameter.key().must(NOT_EMPTY);
    }),
  ],
});
