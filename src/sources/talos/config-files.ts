// Machine configs and patches that are files of their own.

import { firstLineOf } from '../../core/source-file.ts';
import { readTalosVersion, type TalosVersion } from '../../core/versions.ts';
import type { InputFile } from '../../syntax/input-file.ts';
import { latestNeeded, readStream } from './config/documents.ts';
import type { LoadFault } from './config/fault.ts';
import { type Loaded, machineConfigOf } from './config/machine-config.ts';
import { isNull, LAYER, type Origin, textAt } from './config/node.ts';
import { isJsonPatch, patchAndLoad, readStrategicPatch, type Stream } from './patch/patch.ts';
import { KUBERNETES_RANGES, MIRRORED, tagOf } from './versions.ts';

export interface ConfigFiles extends Loaded {
  /** Such as "1.12". */
  version: string;
  versionFrom: 'flag' | 'detected' | 'default';
  /** The config file that `--talos-patch` was applied to. */
  patched?: Origin;
  /** Patch files whose config is not at hand. */
  lonePatches?: readonly Origin[];
}

/** The release of the installer image that is written last. */
export function installedVersion(streams: readonly Stream[]): TalosVersion | undefined {
  const images = streams.flat().map((document) => textAt(document, 'machine', 'install', 'image'));
  const image = images.findLast(Boolean) ?? '';
  // An image of the user's own making may be tagged with any version.
  const version = /siderolabs\/installer|talos\.dev\//.test(image) ? readTalosVersion(tagOf(image)) : undefined;
  return version !== undefined && version.id in KUBERNETES_RANGES ? version : undefined;
}

export function versionFacts(
  asked?: TalosVersion,
  detected?: TalosVersion,
): Pick<ConfigFiles, 'version' | 'versionFrom'> {
  const version = (asked ?? detected ?? MIRRORED).id;
  if (asked !== undefined) return { version, versionFrom: 'flag' };
  return { version, versionFrom: detected === undefined ? 'default' : 'detected' };
}

const startOf = ({ source }: InputFile, layer: number): Origin => ({ at: firstLineOf(source), path: [], layer });

export function loadConfigFile(
  file: InputFile,
  patchFiles: readonly InputFile[],
  asked: TalosVersion | undefined,
): ConfigFiles {
  const faults: LoadFault[] = [];
  const origin = startOf(file, LAYER.config);
  const config = readStream(file.documents, { layer: LAYER.config, variables: false }, faults);
  const patches = patchFiles.map(({ documents }, index) =>
    readStream(documents, { layer: LAYER.patch + index, variables: false }, faults),
  );
  const detected = installedVersion([config, ...patches]);
  const runsOn = asked ?? detected;
  const version = runsOn ?? latestNeeded([config, ...patches].flat());
  const isEmpty = config.every(isNull) && !file.unreadable;
  if (isEmpty) faults.push({ code: 'unknown-document', origin, message: 'This file holds no document.' });
  const documents = patchAndLoad(isEmpty || file.unreadable ? undefined : config, patches, version, faults);
  return {
    ...versionFacts(asked, detected),
    faults,
    configs: documents ? [machineConfigOf(documents, { source: 'file', version, runsOn, origin })] : [],
    patched: patches.length > 0 ? origin : undefined,
  };
}

/** What can be said of a patch without the config that it is for. */
export function loadFragment(patch: Stream, runsOn: TalosVersion | undefined): Loaded {
  const faults: LoadFault[] = [];
  const version = runsOn ?? latestNeeded(patch);
  const [first] = patch;
  if (!first || isJsonPatch(patch)) {
    patchAndLoad(undefined, [patch], version, faults);
    return { faults, configs: [] };
  }
  const { documents } = readStrategicPatch(patch, version, faults);
  return {
    faults,
    configs: [machineConfigOf(documents, { source: 'fragment', version, runsOn, origin: first.origin })],
  };
}

export const together = (parts: readonly Loaded[]): Loaded => ({
  faults: parts.flatMap(({ faults }) => faults),
  configs: parts.flatMap(({ configs }) => configs),
});

/** Tools such as talhelper fill variables into patch files, so those are unknown here. */
export function loadPatchFiles(files: readonly InputFile[], asked: TalosVersion | undefined): ConfigFiles {
  const faults: LoadFault[] = [];
  const patches = files.map(({ documents }) => readStream(documents, { layer: LAYER.patch, variables: true }, faults));
  return {
    ...versionFacts(asked),
    ...together([{ faults, configs: [] }, ...patches.map((patch) => loadFragment(patch, asked))]),
    lonePatches: files.map((file) => startOf(file, LAYER.patch)),
  };
}
