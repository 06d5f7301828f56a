// The CRDs that lie anywhere in the checked tree. Files are searched once, and parsed only for a kind that is asked for.
import { memoize, memoizeByValue, once } from '../core/memoize.ts';
import { decodeSource, type SourceFile } from '../core/source-file.ts';
import { type CachingFileSystem, type InputFile, readInputFile } from '../syntax/input-file.ts';
import { groupKindOf, type Manifest, manifestsOf } from '../syntax/manifests.ts';
import type { ReadAhead } from '../syntax/read-ahead.ts';
import { indexCrds, isCrd, type KindDefinition } from './crds.ts';
import type { GroupKind } from './kind-schema.ts';

const CRD_WORD = 'CustomResourceDefinition';
const CRD_BYTES = Buffer.from(CRD_WORD);

/** Most files need no decoding to tell. One that starts with a byte order mark may be UTF-16. */
function mayMentionCrds(bytes: Uint8Array): boolean {
  return !Buffer.isBuffer(bytes) || (bytes[0] ?? 0) >= 0xfe || bytes.includes(CRD_BYTES);
}

const ifAboutCrds = ({ text }: SourceFile): string | undefined => (text.includes(CRD_WORD) ? text : undefined);

const keptCrdText = memoize(({ source }: InputFile) => ifAboutCrds(source));

/** The text of a file that mentions CRDs. */
export function crdTextOf(files: CachingFileSystem, path: string, read = files.read.bind(files)): string | undefined {
  try {
    if (files.remembered) return keptCrdText(readInputFile(files, path));
    const bytes = read(path);
    return mayMentionCrds(bytes) ? ifAboutCrds(decodeSource(path, bytes)) : undefined;
  } catch {
    // The cluster that owns the file reports it.
    return undefined;
  }
}

export function treeCrds(
  files: ReadAhead,
  paths: () => Iterable<string>,
): (kind: GroupKind) => KindDefinition | undefined {
  // By text, since a fleet has many copies of each.
  const candidates = once(() => {
    const byText = new Map<string, () => Manifest[]>();
    for (const path of paths()) {
      const text = crdTextOf(files, path, files.peek);
      if (text !== undefined && !byText.has(text))
        byText.set(
          text,
          once(() => manifestsOf(readInputFile(files, path)).filter(isCrd)),
        );
    }
    return [...byText];
  });
  const ofGroup = memoizeByValue((group: string) => candidates().filter(([text]) => text.includes(group)));
  const found = new Map<string, KindDefinition | undefined>();
  return (wanted) => {
    const key = groupKindOf(wanted);
    if (!found.has(key)) {
      const mentioning = ofGroup(wanted.group).filter(([text]) => text.includes(wanted.kind));
      found.set(key, indexCrds(mentioning.flatMap(([, crds]) => crds())).get(key));
    }
    return found.get(key);
  };
}
