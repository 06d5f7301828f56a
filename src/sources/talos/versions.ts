import { UsageError } from '../../core/errors.ts';
import { isIn } from '../../core/releases.ts';
import { readTalosVersion, type TalosVersion, talosVersion, type VersionRange } from '../../core/versions.ts';
import { quote } from '../../core/wording.ts';

/** The Kubernetes versions that each Talos release runs. */
export const KUBERNETES_RANGES: Readonly<Record<string, Required<VersionRange<'kubernetes'>>>> = {
  '1.2': { from: '1.23', to: '1.25' },
  '1.3': { from: '1.24', to: '1.26' },
  '1.4': { from: '1.25', to: '1.27' },
  '1.5': { from: '1.26', to: '1.28' },
  '1.6': { from: '1.24', to: '1.29' },
  '1.7': { from: '1.25', to: '1.30' },
  '1.8': { from: '1.26', to: '1.31' },
  '1.9': { from: '1.27', to: '1.32' },
  '1.10': { from: '1.28', to: '1.33' },
  '1.11': { from: '1.29', to: '1.34' },
  '1.12': { from: '1.30', to: '1.35' },
  '1.13': { from: '1.31', to: '1.36' },
  '1.14': { from: '1.32', to: '1.37' },
};

/** The release whose `talosctl validate` the rules mirror. */
export const MIRRORED = talosVersion(12);

/** The last release of which schemas/talos/ has every key. */
export const LAST_DESCRIBED = talosVersion(13);

export const isDescribed = ({ ordinal }: TalosVersion): boolean => ordinal <= LAST_DESCRIBED.ordinal;

/** From this release on, a generated config has more than one document. */
export const FIRST_MULTI_DOCUMENT = talosVersion(12);

export const tagOf = (image: string): string | undefined => /:(v[^:@/]+)(?:@|$)/.exec(image)?.[1];

export function parseTalosVersion(text: string): TalosVersion {
  const version = readTalosVersion(text);
  if (version && isIn(version, { from: '1.2' })) return version;
  throw new UsageError(`Unknown Talos version ${quote(text)}. Give 1.2 or a later one, such as ${MIRRORED.id}.`);
}
