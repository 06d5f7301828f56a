// The server decodes all of an object, but validates only some of it.
import type { Path } from '../../core/json.ts';
import type { KubernetesVersion } from '../../core/versions.ts';
import { type Feature, hasFeature } from './feature-gates.ts';

/** When a part is validated: as the object is created, as a controller makes another object from it, or never. */
export type Scrutiny = 'now' | 'later' | 'never';

interface Exemption {
  kind?: string;
  /** Matches the steps of a path, joined by dots. */
  path: RegExp;
  until?: Feature;
  scrutiny: Scrutiny;
}

/** The first that matches holds. */
const EXEMPTIONS: readonly Exemption[] = [
  { path: /^status\b/, scrutiny: 'never' },
  { path: /(?<!\.volumeClaimTemplate)\.metadata\.ownerReferences\b/, scrutiny: 'never' },
  { kind: 'HorizontalPodAutoscaler', path: /\.metric\.selector\b/, scrutiny: 'never' },
  { kind: 'VolumeAttachment', path: /\.inlineVolumeSpec\b/, scrutiny: 'never' },
  { kind: 'CronJob', path: /^spec\.jobTemplate\.metadata\b/, scrutiny: 'later' },
  { kind: 'StatefulSet', path: /^spec\.volumeClaimTemplates\.\d+\.status\b/, scrutiny: 'never' },
  { kind: 'StatefulSet', path: /^spec\.volumeClaimTemplates\.\d+\.metadata\b/, scrutiny: 'later' },
  { kind: 'StatefulSet', path: /^spec\.volumeClaimTemplates\b/, until: 'StatefulSetClaimTemplates', scrutiny: 'later' },
  {
    kind: 'StatefulSet',
    path: /^spec\.template\.spec\b(?!\.(?:restartPolicy|activeDeadlineSeconds)$)/,
    until: 'StatefulSetPodSpec',
    scrutiny: 'later',
  },
];

export function scrutinyOf(kind: string, version: KubernetesVersion, path: Path): Scrutiny {
  const text = path.join('.');
  const exemption = EXEMPTIONS.find(
    (one) => (one.kind ?? kind) === kind && !(one.until && hasFeature(version, one.until)) && one.path.test(text),
  );
  return exemption?.scrutiny ?? 'now';
}
