// Talos releases, each by the y of 1.y.
import { UsageError } from '../support/errors.ts';
import { quote } from '../support/wording.ts';

/** The Kubernetes minors that each release runs, both ends included. */
export const KUBERNETES_RANGES: Readonly<Record<number, readonly [number, number]>> = {
  2: [23, 25],
  3: [24, 26],
  4: [25, 27],
  5: [26, 28],
  6: [24, 29],
  7: [25, 30],
  8: [26, 31],
  9: [27, 32],
  10: [28, 33],
  11: [29, 34],
  12: [30, 35],
  13: [31, 36],
  14: [32, 37],
};

const KNOWN = { from: 2, to: 14 } as const;

/** The release whose `talosctl validate` the rules mirror. */
export const MIRRORED = 12;

/** The last release of which schemas/talos/ has every key. */
export const LAST_DESCRIBED = 13;

/** From this release on, a generated config has more than one document. */
export const FIRST_MULTI_DOCUMENT = 12;

/** The y of `1.y`, `v1.y` or `v1.y.z`, for Talos and Kubernetes alike. */
export function minorOf(version: string | undefined): number | undefined {
  const minor = /^v?1\.(\d{1,3})(?:[.-][\w.+-]*)?$/.exec(version ?? '')?.[1];
  return minor === undefined ? undefined : Number(minor);
}

export const tagOf = (image: string): string | undefined => /:(v[^:@/]+)(?:@|$)/.exec(image)?.[1];

export function parseTalosVersion(text: string): number {
  const minor = minorOf(text);
  if (minor !== undefined && minor >= KNOWN.from && minor <= KNOWN.to) return minor;
  throw new UsageError(
    `Unknown Talos version ${quote(text)}. Give one from 1.${KNOWN.from} to 1.${KNOWN.to}, such as 1.${MIRRORED}.`,
  );
}
