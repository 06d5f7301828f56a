import { API_SERVER } from '../../src/rule-api/effects.ts';
import { widgetCrd } from '../../src/rule-api/examples.ts';
import { allOf, DNS_1035_LABEL, longest, matching } from '../../src/rule-api/formats.ts';
import { atMostItems, defineRule, type Format, pluck, type Resource, unique } from '../../src/rule-api/index.ts';
import { objectAt } from '../../src/rule-api/values.ts';
import { followFieldPath } from '../../src/rule-api/views.ts';
import { CRD_VALIDATION, type Definition, onDefinitions } from './support/crd-checks.ts';
import { contrast } from './support/examples.ts';

/** Made on demand, since Unicode classes are slow to build. */
const warningFormat = (): Format<string> =>
  allOf(longest(256), matching(/^[\p{L}\p{M}\p{N}\p{P}\p{S} ]+$/u, 'be one line of printable text'));

const MAX_SELECTABLE_FIELDS = 8;

function checkVersions(crd: Definition): void {
  const versions = crd.get('spec.versions').items;
  const stored = versions.filter(({ value }) => value?.storage).length;
  if (crd.value?.spec && stored !== 1)
    crd.get('spec.versions').refuse(`has ${stored} versions with storage: true, but needs exactly one`);
  unique(pluck(versions, 'name'));
  for (const version of versions) {
    const [name, warning] = [version.get('name'), version.get('deprecationWarning')];
    if (name.isSet) name.must(DNS_1035_LABEL);
    else name.need('each version needs a name');
    version.get('schema.openAPIV3Schema').need('each version needs a schema');
    if (warning.value !== undefined && warning.must(warningFormat()) && !version.value?.deprecated)
      warning.forbid('without deprecated: true');
  }
}

function checkSelectableFields(crd: Definition, owner: Resource): void {
  if (!crd.serverHas('SelectableFields')) return;
  for (const version of crd.get('spec.versions').items) {
    const schema = objectAt(owner.decoded, ...version.path, 'schema', 'openAPIV3Schema');
    const paths = pluck(version.get('selectableFields').items, 'jsonPath');
    atMostItems(version.get('selectableFields'), MAX_SELECTABLE_FIELDS);
    unique(paths);
    for (const path of schema ? paths : []) {
      const text = path.value ?? '';
      const type = /^\.metadata(?:\.|$)|\[/.test(text) ? undefined : followFieldPath(text, schema ?? {})?.schema.type;
      if (type !== 'string' && type !== 'integer' && type !== 'boolean')
        path.refuseValue('must lead by dots to a string, an integer or a boolean outside metadata');
    }
  }
}

export const crdVersions = defineRule(API_SERVER, {
  id: 'api/crd-versions',
  summary: 'The versions of a CustomResourceDefinition are invalid.',
  why: 'Each needs a name of its own and a schema, and exactly one is the version that is stored.',
  source: CRD_VALIDATION,
  help: 'Correct the version.',
  examples: () =>
    contrast((stored) => widgetCrd('{type: object}').replace('storage: true', `storage: ${stored}`), 'false', 'true'),
  check: [onDefinitions(checkVersions), onDefinitions(checkSelectableFields)],
});
