import { API_SERVER } from '../../src/rule-api/effects.ts';
import { DNS_SUBDOMAIN } from '../../src/rule-api/formats.ts';
import { defineRule, type FieldOf, on, pick } from '../../src/rule-api/index.ts';
import { claim, contrast } from './support/examples.ts';

type Source = FieldOf<'core.TypedLocalObjectReference'>;

function checkSource(source: Source): void {
  if (!source.isSet) return;
  for (const field of pick(source, 'kind', 'name')) field.need('a source needs it');
  const { apiGroup, kind } = source.value ?? {};
  if (apiGroup) source.get('apiGroup').must(DNS_SUBDOMAIN);
  else if (kind && kind !== 'PersistentVolumeClaim') source.get('kind').refuseValue('that needs an apiGroup');
}

const isOriginalSource = ({ value }: Source): boolean =>
  ['/PersistentVolumeClaim', 'snapshot.storage.k8s.io/VolumeSnapshot'].includes(
    `${value?.apiGroup ?? ''}/${value?.kind}`,
  );

export const claimDataSource = defineRule(API_SERVER, {
  id: 'api/claim-data-source',
  summary: 'A claim is to be filled from something that cannot be a source.',
  why: 'Without an apiGroup the source has to be another claim. Where dataSource and dataSourceRef are both given, they have to be the same.',
  source: 'kubernetes/kubernetes pkg/apis/core/validation; pkg/api/persistentvolumeclaim/util.go',
  help: 'Give the kind, name and apiGroup of the source, in one of the two fields.',
  examples: () =>
    contrast(
      (group) => claim(`dataSourceRef: {${group}kind: VolumeSnapshot, name: nightly}`),
      '',
      'apiGroup: snapshot.storage.k8s.io, ',
    ),
  check: on('core.PersistentVolumeClaimSpec', (spec) => {
    const [source, reference] = [spec.get('dataSource'), spec.get('dataSourceRef')];
    const isClaim = spec.kind === 'PersistentVolumeClaim';
    // A claim loses a reference to another namespace, and a lone dataSource of any newer kind.
    if (isClaim && (reference.value?.namespace || !(reference.isSet || isOriginalSource(source)))) return;
    checkSource(source);
    checkSource(reference);
    const keys = ['apiGroup', 'kind', 'name'] as const;
    if (source.isSet && reference.isSet && keys.some((key) => source.value?.[key] !== reference.value?.[key]))
      source.refuse('differs from dataSourceRef', { given: [source, reference] });
  }),
});
