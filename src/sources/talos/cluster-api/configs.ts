// The configs that machines get: generated, then patched by the TalosConfig, the ServerClass and the Server in turn.
import { isObject, listAt } from '../../../core/json.ts';
import { hasVariable } from '../../../core/placeholders.ts';
import type { Subject } from '../../../core/source-file.ts';
import { latestOf, readTalosVersion, type TalosVersion, talosVersion } from '../../../core/versions.ts';
import type { Field } from '../../../model/field.ts';
import type { ReadableObject } from '../../../model/readable-object.ts';
import { readEmbedded } from '../../../syntax/yaml/embedded.ts';
import { latestNeeded, readStream } from '../config/documents.ts';
import type { LoadFault } from '../config/fault.ts';
import { type Loaded, machineConfigOf } from '../config/machine-config.ts';
import { LAYER, nodeOfJson } from '../config/node.ts';
import { installedVersion, loadFragment, together } from '../config-files.ts';
import { isJsonPatch, patchAndLoad, type Stream } from '../patch/patch.ts';
import { FIRST_MULTI_DOCUMENT } from '../versions.ts';
import { generatedConfig } from './generated-config.ts';
import { knownText, originAt } from './objects.ts';
import type { ServerSource } from './servers.ts';

export const GENERATED_TYPES: readonly string[] = ['controlplane', 'init', 'worker', 'join'];

/** What patches the config of one machine, in order. */
const HOLDERS = { bootstrap: 0, serverClass: 1, server: 2 } as const;

/** Patches that are read once, however many machines get them. */
export class PatchReader {
  readonly faults: LoadFault[] = [];
  private readonly read = new Map<Subject, Map<string, Stream[]>>();

  has({ at, path }: Field): boolean {
    return this.read.get(at)?.has(path.join('.')) ?? false;
  }

  patchesOf(holder: Field, rank: keyof typeof HOLDERS = 'bootstrap'): Stream[] {
    const known = this.read.get(holder.at) ?? new Map<string, Stream[]>();
    const patches = known.get(holder.path.join('.')) ?? this.readPatches(holder, LAYER.patch + HOLDERS[rank]);
    this.read.set(holder.at, known.set(holder.path.join('.'), patches));
    return patches;
  }

  textAt({ at, path }: Field, layer: number): Stream {
    const documents = readEmbedded(at, path);
    return documents.length > 0
      ? readStream(documents, { layer, variables: true }, this.faults)
      : [{ type: 'unknown', origin: { at, path, layer } }];
  }

  /** What is of the wrong type is unknown here: the object's schema has the last word on it. */
  private readPatches(holder: Field, layer: number): Stream[] {
    return ['configPatches', 'strategicPatches'].flatMap((key): Stream[] => {
      const list = holder.entry(key);
      const value = list.value ?? [];
      const isJson = key === 'configPatches';
      if (!Array.isArray(value) || (isJson && !value.every(isObject)))
        return [[{ type: 'unknown', origin: originAt(list, layer) }]];
      if (isJson) return value.length > 0 ? [[nodeOfJson(value, originAt(list, layer))]] : [];
      return listAt(value).map((_, index) => this.textAt(list.entry(index), layer));
    });
  }
}

export interface Machine extends ServerSource {
  /** The TalosConfig spec. */
  bootstrap: Field;
  cluster?: ReadableObject;
}

export interface Environment {
  objects: readonly ReadableObject[];
  reader: PatchReader;
  /** `--talos`. */
  asked: TalosVersion | undefined;
}

const dependsOnConfig = ({ code }: LoadFault): boolean =>
  code === 'patch-fails' || code === 'json-patch-on-many-documents' || code === 'repeated-document';

function configOf(
  { bootstrap, cluster }: Machine,
  patches: readonly Stream[],
  { objects, reader, asked }: Environment,
): Loaded {
  const faults: LoadFault[] = [];
  const type = bootstrap.get('generateType').value;
  const named = bootstrap.get('talosVersion').value;
  // Left out, it is the provider's own, which is 1.12 or later from v0.6.11.
  const contract = named ? readTalosVersion(knownText(bootstrap.get('talosVersion'))) : FIRST_MULTI_DOCUMENT;
  const isGenerated = typeof type === 'string' && GENERATED_TYPES.includes(type);
  const assumed = isGenerated && !named;
  const generate = (version: TalosVersion | undefined): Stream =>
    generatedConfig(objects, { bootstrap, cluster, version, type: type === 'join' ? 'worker' : String(type) });
  const given =
    type === 'none' && bootstrap.get('data').value ? reader.textAt(bootstrap.get('data'), LAYER.config) : undefined;
  const base = isGenerated ? generate(contract) : given;
  const runsOn = asked ?? installedVersion([base ?? [], ...patches]);
  const version = latestOf(
    runsOn ?? latestNeeded([base ?? [], ...patches].flat()),
    isGenerated && named ? contract : undefined,
  );

  let documents = patchAndLoad(base, patches, version, faults);
  if (assumed && patches.some(isJsonPatch))
    documents = patchAndLoad(generate(talosVersion(FIRST_MULTI_DOCUMENT.ordinal - 1)), patches, version, faults);
  const facts = {
    source: isGenerated ? 'generated' : 'file',
    version,
    runsOn,
    assumed,
    origin: originAt(bootstrap, LAYER.generated),
  } as const;
  return {
    faults: faults
      .filter((fault) => !(hasVariable(named) && dependsOnConfig(fault)))
      .map((fault) => (assumed && dependsOnConfig(fault) ? { ...fault, uncertain: true } : fault)),
    configs: documents ? [machineConfigOf(documents, facts)] : [],
  };
}

/** One config for each listed server that has patches of its own, and one for the others. */
export function configsOf(machine: Machine, environment: Environment): Loaded & { isComplete: boolean } {
  const { reader } = environment;
  const { bootstrap, serverClass, servers = [] } = machine;
  const shared = [
    ...reader.patchesOf(bootstrap),
    ...(serverClass ? reader.patchesOf(serverClass.get('spec'), 'serverClass') : []),
  ];
  const ofServers = servers.map((server) => reader.patchesOf(server.get('spec'), 'server'));
  const variants = ofServers.filter((patches) => patches.length > 0);
  if (variants.length === 0 || variants.length < ofServers.length) variants.push([]);
  const loaded = together(variants.map((own) => configOf(machine, [...shared, ...own], environment)));
  return { ...loaded, isComplete: loaded.configs.length === variants.length };
}

/** For a Server or ServerClass that no machine among the files gets. */
export function fragmentsOf(holder: Field, { reader, asked }: Environment): Loaded {
  return together(reader.patchesOf(holder).map((patch) => loadFragment(patch, asked)));
}
