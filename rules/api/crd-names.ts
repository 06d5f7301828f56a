import { API_SERVER } from '../../src/rule-api/effects.ts';
import { widgetCrd } from '../../src/rule-api/examples.ts';
import {
  allOf,
  DNS_1035_LABEL,
  DNS_SUBDOMAIN,
  inAnyCase,
  matching,
  oneOf,
  optional,
  parseRequestUri,
} from '../../src/rule-api/formats.ts';
import { defineRule, quote } from '../../src/rule-api/index.ts';
import { CRD_VALIDATION, type Definition, onDefinitions } from './support/crd-checks.ts';
import { contrast } from './support/examples.ts';

const APPROVAL = 'api-approved.kubernetes.io';
const PROTECTED_GROUP = /(?:^|\.)(?:k8s|kubernetes)\.io$/;
const GROUP = allOf(DNS_SUBDOMAIN, matching(/\./, 'be a domain with at least one dot'));

function checkNames(crd: Definition): void {
  const spec = crd.get('spec');
  const names = spec.get('names');
  const [group, plural, kind, listKind] = [
    spec.get('group'),
    names.get('plural'),
    names.get('kind'),
    names.get('listKind'),
  ];
  spec.get('scope').must(oneOf('Cluster', 'Namespaced'));
  if (kind.must(inAnyCase(DNS_1035_LABEL)) && kind.isSet) {
    if (listKind.value === kind.value) listKind.refuseValue('must differ from the kind');
    (listKind.isSet ? listKind : listKind.holding(`${kind.value}List`)).must(inAnyCase(DNS_1035_LABEL));
  }
  names.get('singular').must(optional(DNS_1035_LABEL));
  for (const alias of [...names.get('shortNames').items, ...names.get('categories').items]) alias.must(DNS_1035_LABEL);

  const partsAreValid = [group.must(GROUP), plural.must(DNS_1035_LABEL), group.isSet, plural.isSet].every(Boolean);
  const [name, wanted] = [crd.get('metadata.name'), `${plural.value}.${group.value}`];
  const prefix = crd.get('metadata.generateName');
  if (partsAreValid && name.value !== wanted && (name.isSet || prefix.isSet))
    name.refuseValue(`must be the plural and the group, ${quote(wanted)}`);
  else if (partsAreValid && prefix.isSet && prefix.value !== wanted)
    prefix.refuseValue(`must be the plural and the group, ${quote(wanted)}`, { help: 'Remove it.' });
}

function checkApproval(crd: Definition): void {
  if (!PROTECTED_GROUP.test(crd.value?.spec?.group ?? '')) return;
  const approval = crd.get('metadata.annotations').entry(APPROVAL);
  const text = approval.value ?? '';
  if (text.startsWith('unapproved') || parseRequestUri(text)?.host) return;
  approval.refuseValue('a group under k8s.io or kubernetes.io needs the URL of its approval there', {
    help: 'Use a group of your own, or set the annotation to the URL or to a text that starts with "unapproved".',
  });
}

export const crdNames = defineRule(API_SERVER, {
  id: 'api/crd-names',
  summary: 'A CustomResourceDefinition has an invalid name, group or scope.',
  why: 'Its names become parts of URLs, its own name must be the plural and the group, and groups under k8s.io are reserved.',
  source: CRD_VALIDATION,
  help: 'Correct the name.',
  examples: () =>
    contrast(
      (plural) => widgetCrd('{type: object}').replace('plural: widgets', `plural: ${plural}`),
      'widget',
      'widgets',
    ),
  check: [onDefinitions(checkNames), onDefinitions(checkApproval)],
});
