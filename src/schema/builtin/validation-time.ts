// The server decodes all of an object, but validates only some of it.
import type { Path } from '../../core/json.ts';
import type { KubernetesVersion } from '../../core/versions.ts';
import { type Feature, hasFeature } from './feature-gates.ts';

/** When a part is validated: as the object is created, as a controller makes another object from it, or never. */
export type ValidationTime = 'now' | 'later' | 'never';

interface Exemption {
  kind?: string;
  /** Matches the steps of a path, joined by dots. */
  path: RegExp;
  until?: Feature;
  time: ValidationTime;
}

/** The first that matches holds. */
const EXEMPTIONS: readonly Exemption[] = [
  { path: /^status\b/, time: 'never' },
  { path: /(?<!\.volumeClaimTemplate)\.metadata\.ownerReferences\b/, time: 'never' },
  { kind: 'HorizontalPodAutoscaler', path: /\.metric\.selector\b/, time: 'never' },
  { kind: 'VolumeAttachment', path: /\.inlineVolumeSpec\b/, time: 'never' },
  { kind: 'CronJob', path: /^spec\.jobTemplate\.metadata\b/, time: 'later' },
  { kind: 'StatefulSet', path: /^spec\.volumeClaimTemplates\.\d+\.status\b/, time: 'never' },
  { kind: 'StatefulSet', path: /^spec\.volumeClaimTemplates\.\d+\.metadata\b/, time: 'later' },
  { kind: 'StatefulSet', path: /^spec\.volumeClaimTemplates\b/, until: 'StatefulSetClaimTemplates', time: 'later' },
  {
    kind: 'StatefulSet',
    path: /^spec\.template\.spec\b(?!\.(?:restartPolicy|activeDeadlineSeconds)$)/,
    until: 'StatefulSetPodSpec',
    time: 'later',
  },
];

export function validationTimeOf(kind: string, version: KubernetesVersion, path: Path): ValidationTime {
  const text = path.join('.');
  const exemption = EXEMPTIONS.find(
    (one) => (one.kind ?? kind) === kind && !(one.until && hasFeature(version, one.until)) && one.path.test(text),
  );
  return exemption?.time ?? 'now';
}
