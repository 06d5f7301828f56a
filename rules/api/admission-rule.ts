import { API_SERVER, validationOf } from '../../src/rule-api/effects.ts';
import { NOT_EMPTY } from '../../src/rule-api/formats.ts';
import { defineRule, type Field, on, quote, wildcardAlone } from '../../src/rule-api/index.ts';
import { contrast, webhook } from './support/examples.ts';

function checkResources(resources: readonly Field<string>[]): void {
  const earlier = new Set<string>();
  for (const resource of resources) {
    const [name, subresource] = resource.value?.split(/\/(.*)/s) ?? [];
    const wider =
      subresource === undefined ? undefined : [`${name}/*`, `*/${subresource}`].find((one) => earlier.has(one));
    if (resource.value === '*/*' && resources.length > 1) resource.refuseValue('that must be the only entry');
    else if (wider) resource.refuseValue(`${quote(wider)} covers it`);
    earlier.add(resource.value ?? '');
  }
  // The server looks only at the last entry that has no subresource.
  const last = resources.findLast(({ value }) => value && !value.includes('/'));
  if (earlier.has('*') && last?.value !== '*') last?.refuseValue('"*" covers it');
}

export const admissionRule = defineRule(API_SERVER, {
  id: 'api/admission-rule',
  summary: 'A rule of a webhook or policy lists a wildcard beside what it covers.',
  why: '"*" stands alone among operations, groups and versions. Among resources it covers all that have no subresource, and "*/*" covers everything.',
  source: validationOf('admissionregistration'),
  help: 'Remove the wildcard, or the entries that it covers.',
  examples: () =>
    contrast(
      (operations) =>
        webhook(`rules: [{operations: [${operations}], apiGroups: [""], apiVersions: [v1], resources: [pods]}]`),
      '"*", CREATE',
      'CREATE',
    ),
  check: on(['admissionregistration.RuleWithOperations', 'admissionregistration.NamedRuleWithOperations'], (rule) => {
    for (const key of ['operations', 'apiGroups', 'apiVersions'] as const) wildcardAlone(rule.get(key).items);
    for (const entry of [...rule.get('apiVersions').items, ...rule.get('resources').items]) entry.must(NOT_EMPTY);
    checkResources(rule.get('resources').items);
  }),
});
