import { basename, join } from 'node:path';
import { UsageError } from '../../core/errors.ts';
import { isObject, type JsonObject, objectAt, parseJson } from '../../core/json.ts';
import { packageVersion } from '../../core/package.ts';
import { parseRelease } from '../../core/releases.ts';
import { decodeSource } from '../../core/source-file.ts';
import { readDocuments } from '../../syntax/yaml/documents.ts';
import { aggregatedKinds } from './aggregated.ts';
import { type CacheOptions, setsFolder } from './cache.ts';
import { inspectSet } from './cached-sets.ts';
import { sha256, TALOS_CONFIG_SCHEMA } from './format.ts';
import { openMirror } from './mirror.ts';
import type { Mirror } from './mirror-type.ts';
import { type Pin, readPin } from './pins.ts';
import { buildSet, type SetMaterial } from './set-builder.ts';
import { openShiftTarget, type TargetOptions, targetNamedBy } from './targets.ts';
import { type SetSummary, writeSet } from './write-set.ts';

export interface PullOptions extends TargetOptions, CacheOptions {
  /** A URL or a folder that holds the files as `OWNER/REPOSITORY/COMMIT/PATH`. Default: GitHub. */
  mirror?: string;
  /** Called after each file. */
  onProgress?(done: number, total: number): void;
}

export interface PullResult extends SetSummary {
  /** The cache already held this set, intact, so nothing was fetched. */
  upToDate: boolean;
}

const CONNECTIONS = 8;

/** The verified files, in the order of the pin. */
async function fetchFiles(pin: Pin, mirror: Mirror, { onProgress }: PullOptions): Promise<[string, Uint8Array][]> {
  const wanted = pin.sources.flatMap(({ repository, commit, files }) =>
    Object.entries(files).map(([path, checksum]) => ({ path: `${repository}/${commit}/${path}`, checksum })),
  );
  const fetched: [string, Uint8Array][] = [];
  const queue = [...wanted.entries()];
  let done = 0;
  const work = async (): Promise<void> => {
    for (let next = queue.shift(); next; next = queue.shift()) {
      const [position, { path, checksum }] = next;
      const bytes = await mirror.read(path);
      if (sha256(bytes) !== checksum)
        throw new UsageError(`${path} from ${mirror.name} does not have its pinned checksum. Nothing was stored.`);
      fetched[position] = [path, bytes];
      onProgress?.(++done, wanted.length);
    }
  };
  try {
    await Promise.all(Array.from({ length: CONNECTIONS }, work));
    return fetched;
  } finally {
    queue.length = 0;
    await mirror.close?.();
  }
}

function materialOf(files: readonly [string, Uint8Array][]): SetMaterial {
  const sources = files.map(([path, bytes]) => decodeSource(path, bytes));
  const jsonNamed = (name: string): JsonObject | undefined =>
    objectAt(parseJson(sources.find(({ path }) => basename(path) === name)?.text ?? ''));
  const [openApi, talosConfig] = [jsonNamed('openapi.json'), jsonNamed('config.schema.json')];
  return {
    crds: sources
      .filter(({ path }) => path.endsWith('.yaml'))
      .flatMap((source) => readDocuments(source).map(({ value }) => value))
      .filter(isObject),
    described: openApi ? aggregatedKinds(openApi) : [],
    documents: talosConfig && { [TALOS_CONFIG_SCHEMA]: talosConfig },
  };
}

export async function pullPinned(pin: Pin, options: PullOptions): Promise<PullResult> {
  // Another preflint may make other schemas of the same files.
  const digest = sha256(JSON.stringify([packageVersion(), pin]));
  const cached = inspectSet(join(setsFolder(options), pin.target));
  if (!(cached instanceof Error) && cached.pin === digest) return { ...cached, upToDate: true };
  const files = await fetchFiles(pin, await openMirror(options.mirror), options);
  const content = buildSet({ target: pin.target, origin: 'pulled', pin: digest }, materialOf(files));
  return { ...writeSet(content, setsFolder(options)), upToDate: false };
}

/** Brings the exact schemas of one release into the cache. Rejects with a UsageError where it cannot. */
export async function pullSchemas(options: PullOptions): Promise<PullResult> {
  const named = targetNamedBy(options);
  // A release beyond the table is checked as the nearest, so that is the one to pull.
  const target = options.release === undefined ? named : openShiftTarget(parseRelease(options.release));
  if (!target) throw new UsageError('Say what to pull, as in --release 4.20 or --talos 1.12.');
  return pullPinned(readPin(target), options);
}
