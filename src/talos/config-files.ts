// Machine configs and patches that are files of their own.
import type { InputFile } from '../input/input-file.ts';
import { firstLineOf } from '../input/source-file.ts';
import { latestNeeded, readStream } from './config/documents.ts';
import type { LoadFault } from './config/fault.ts';
import { machineConfigOf } from './config/machine-config.ts';
import { isNull, LAYER, type Origin, textAt } from './config/node.ts';
import type { Loaded, TalosModel } from './model.ts';
import { isJsonPatch, patchAndLoad, readStrategicPatch, type Stream } from './patch/patch.ts';
import { KUBERNETES_RANGES, MIRRORED, minorOf, tagOf } from './versions.ts';

/** The release of the installer image that is written last. */
export function installedMinor(streams: readonly Stream[]): number | undefined {
  const images = streams.flat().map((document) => textAt(document, 'machine', 'install', 'image'));
  const image = images.findLast(Boolean) ?? '';
  // An image of the user's own making may be tagged with any version.
  const minor = /siderolabs\/installer|talos\.dev\//.test(image) ? minorOf(tagOf(image)) : undefined;
  return minor !== undefined && minor in KUBERNETES_RANGES ? minor : undefined;
}

export function versionFacts(asked?: number, detected?: number): Pick<TalosModel, 'version' | 'versionFrom'> {
  const version = `1.${asked ?? detected ?? MIRRORED}`;
  if (asked !== undefined) return { version, versionFrom: 'flag' };
  return { version, versionFrom: detected === undefined ? 'default' : 'detected' };
}

const startOf = ({ source }: InputFile, layer: number): Origin => ({ at: firstLineOf(source), path: [], layer });

export function loadConfigFile(
  file: InputFile,
  patchFiles: readonly InputFile[],
  asked: number | undefined,
): TalosModel {
  const faults: LoadFault[] = [];
  const origin = startOf(file, LAYER.config);
  const config = readStream(file.documents, { layer: LAYER.config, variables: false }, faults);
  const patches = patchFiles.map(({ documents }, index) =>
    readStream(documents, { layer: LAYER.patch + index, variables: false }, faults),
  );
  const detected = installedMinor([config, ...patches]);
  const runsOn = asked ?? detected;
  const minor = runsOn ?? latestNeeded([config, ...patches].flat());
  const isEmpty = config.every(isNull) && !file.unreadable;
  if (isEmpty) faults.push({ code: 'unknown-document', origin, message: 'This file holds no document.' });
  const documents = patchAndLoad(isEmpty || file.unreadable ? undefined : config, patches, minor, faults);
  return {
    ...versionFacts(asked, detected),
    faults,
    configs: documents ? [machineConfigOf(documents, { source: 'file', minor, runsOn, origin })] : [],
    patched: patches.length > 0 ? origin : undefined,
  };
}

/** What can be said of a patch without the config that it is for. */
export function loadFragment(patch: Stream, runsOn: number | undefined): Loaded {
  const faults: LoadFault[] = [];
  const minor = runsOn ?? latestNeeded(patch);
  const [first] = patch;
  if (!first || isJsonPatch(patch)) {
    patchAndLoad(undefined, [patch], minor, faults);
    return { faults, configs: [] };
  }
  const { documents } = readStrategicPatch(patch, minor, faults);
  return { faults, configs: [machineConfigOf(documents, { source: 'fragment', minor, runsOn, origin: first.origin })] };
}

export const together = (parts: readonly Loaded[]): Loaded => ({
  faults: parts.flatMap(({ faults }) => faults),
  configs: parts.flatMap(({ configs }) => configs),
});

/** Tools such as talhelper fill variables into patch files, so those are unknown here. */
export function loadPatchFiles(files: readonly InputFile[], asked: number | undefined): TalosModel {
  const faults: LoadFault[] = [];
  const patches = files.map(({ documents }) => readStream(documents, { layer: LAYER.patch, variables: true }, faults));
  return {
    ...versionFacts(asked),
    ...together([{ faults, configs: [] }, ...patches.map((patch) => loadFragment(patch, asked))]),
    lonePatches: files.map((file) => startOf(file, LAYER.patch)),
  };
}
