import { API_SERVER, validationOf } from '../../src/rule-api/effects.ts';
import { oneOf } from '../../src/rule-api/formats.ts';
import { defineRule, type Field, on, pluck, quote } from '../../src/rule-api/index.ts';
import { own } from '../../src/rule-api/values.ts';
import { contrast, withSpec } from './support/examples.ts';
import { COMPUTE, isQuotaResource } from './support/resources.ts';

const OPPOSITES: Readonly<Record<string, string>> = { NotBestEffort: 'BestEffort', NotTerminating: 'Terminating' };
const SCOPES_WITH_VALUES = ['PriorityClass', 'VolumeAttributesClass'];

function tracks(scope: string | undefined, resource: string): boolean {
  if (scope === 'VolumeAttributesClass')
    return resource === 'persistentvolumeclaims' || resource === 'requests.storage';
  return resource === 'pods' || (scope !== 'BestEffort' && COMPUTE.test(resource));
}

function checkScopes(scopes: readonly Field<string>[], resources: readonly string[]): void {
  const names = new Set(scopes.map(({ value }) => value));
  for (const scope of scopes) {
    const opposite = own(OPPOSITES, scope.value ?? '');
    const untracked = resources.find((resource) => !tracks(scope.value, resource));
    if (opposite && names.has(opposite)) scope.refuseValue(`${opposite} is there too`);
    else if (untracked) scope.refuseValue(`that scope cannot track ${quote(untracked)}`);
  }
}

export const quotaScope = defineRule(API_SERVER, {
  id: 'api/quota-scope',
  summary: 'A quota has scopes that exclude each other, or that cannot track what it limits.',
  why: 'Most scopes are about pods, so they track only pods, cpu and memory, and BestEffort only the number of pods.',
  source: validationOf('core'),
  help: 'Split the quota into one for each scope.',
  examples: () =>
    contrast((hard) => withSpec('v1', 'ResourceQuota')(`scopes: [BestEffort], hard: {${hard}: 4}`), 'cpu', 'pods'),
  check: [
    on('core.ResourceQuotaSpec', (spec) => {
      const resources = Object.keys(spec.value?.hard ?? {}).filter(isQuotaResource);
      checkScopes(spec.get('scopes').items, resources);
      checkScopes(pluck(spec.get('scopeSelector.matchExpressions').items, 'scopeName'), resources);
    }),
    on('core.ScopedResourceSelectorRequirement', (requirement) => {
      if (!SCOPES_WITH_VALUES.includes(requirement.value?.scopeName ?? ''))
        requirement.get('operator').must(oneOf('Exists'), { given: requirement.get('scopeName') });
    }),
  ],
});
