import { API_SERVER, validationOf } from '../../src/rule-api/effects.ts';
import { pod } from '../../src/rule-api/examples.ts';
import { closest, type Details, defineRule, on, pluck, quote } from '../../src/rule-api/index.ts';
import { listAt, stringAt } from '../../src/rule-api/values.ts';
import { contrast } from './support/examples.ts';
import { givenPaths, namePaths } from './support/grounds.ts';
import { containersOf, type PodSpec } from './support/pods.ts';

function claimTemplatesOf({ kind, at }: PodSpec): string[] {
  const templates = kind === 'StatefulSet' ? listAt(at.value, 'spec', 'volumeClaimTemplates') : [];
  return templates.map((template) => stringAt(template, 'metadata', 'name') ?? '');
}

const givenVolumes = ({ at: owner, path }: PodSpec): Details =>
  givenPaths(owner, [
    ...namePaths(owner, [...path, 'volumes']),
    ...namePaths(owner, ['spec', 'volumeClaimTemplates'], ['metadata', 'name']),
  ]);

const MAX_CANDIDATES = 100;

export const volumeNotFound = defineRule(API_SERVER, {
  id: 'api/volume-not-found',
  summary: 'A container mounts a volume that the pod does not have.',
  why: 'Each mount or device names an entry of volumes or, in a StatefulSet, a claim template.',
  source: validationOf('core'),
  help: 'Add the volume, or correct the name.',
  examples: () =>
    contrast(
      (name) => pod(`volumeMounts: [{name: ${name}, mountPath: /data}]`, 'volumes: [{name: data, emptyDir: {}}]'),
      'date',
      'data',
    ),
  check: on('core.PodSpec', (spec) => {
    const uses = containersOf(spec).flatMap((container) => [
      ...pluck(container.get('volumeMounts').items, 'name'),
      ...pluck(container.get('volumeDevices').items, 'name'),
    ]);
    if (uses.length === 0) return;
    const volumes = spec.value?.volumes?.map(({ name = '' }) => name) ?? [];
    // A volume without a name is reported, and is likely the one that is meant.
    if (volumes.includes('')) return;
    const names = new Set([...volumes, ...claimTemplatesOf(spec)]);
    for (const use of uses) {
      if (!use.value || names.has(use.value)) continue;
      const meant = names.size > MAX_CANDIDATES ? undefined : closest(use.value, names);
      use.refuseValue('the pod has no such volume', {
        ...givenVolumes(spec),
        help: meant && `Write ${quote(meant)}, or add the volume.`,
      });
    }
  }),
});
