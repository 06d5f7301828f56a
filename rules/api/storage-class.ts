import { API_SERVER, validationOf } from '../../src/rule-api/effects.ts';
import { manifest } from '../../src/rule-api/examples.ts';
import { inAnyCase, NOT_EMPTY, QUALIFIED_NAME } from '../../src/rule-api/formats.ts';
import { defineRule, type FieldOf, on, uniqueBy } from '../../src/rule-api/index.ts';
import { contrast } from './support/examples.ts';

const identityOf = ({
  matchLabelExpressions = [],
}: NonNullable<FieldOf<'core.TopologySelectorTerm'>['value']>): string =>
  JSON.stringify(matchLabelExpressions.map(({ key, values = [] }) => JSON.stringify([key, values.toSorted()])).sort());

export const storageClass = defineRule(API_SERVER, {
  id: 'api/storage-class',
  summary: 'A storage class has a parameter without a name, or the same topology twice.',
  why: 'Parameters go to the driver by name, and each allowed topology is listed once. A VolumeAttributesClass needs at least one parameter.',
  source: validationOf('storage'),
  help: 'Name the parameter, or remove the repeat.',
  examples: () =>
    contrast(
      (key) =>
        manifest('storage.k8s.io/v1', 'StorageClass', `provisioner: csi.example.com\nparameters: {"${key}": ssd}`),
      '',
      'type',
    ),
  check: [
    on('storage.StorageClass', (storageClass) => {
      for (const parameter of storageClass.get('parameters').entries) parameter.key.must(NOT_EMPTY);
      uniqueBy(storageClass.get('allowedTopologies').items, identityOf, () => 'the expressions');
    }),
    on('storage.VolumeAttributesClass', (attributes) => {
      const parameters = attributes.get('parameters').entries;
      attributes.get('driverName').must(inAnyCase(QUALIFIED_NAME));
      if (parameters.length === 0) attributes.get('parameters').refuse('needs at least one entry');
      for (const parameter of parameters) parameter.key.must(NOT_EMPTY);
    }),
  ],
});
