// The signs that a file is not applied by itself.
import { basename, dirname, join, sep } from 'node:path';
import type { FileSystem } from '../../../core/file-system.ts';
import { displayPath, textIfAny } from '../../../core/paths.ts';

import { namesIn } from './templates.ts';

const UNDEPLOYED_FOLDERS: readonly (readonly [name: RegExp, what: string])[] = [
  [/^_*(?:tests?|test[_-]?data|fixtures?|e2e|molecule)_*$/i, 'test data'],
  [/^(?:docs?|documentation|examples?|samples?)$/i, 'documentation'],
  [/^_*(?:archived?|deprecated|attic)$/i, 'retired files'],
];

const STAGE = /^(?:dev|development|qa|uat|stage|staging|prod|production)$/i;
const HOLDS_STAGES = /^(?:overlays?|envs?|environments?|clusters?|stages?|namespaces?|apps?)$/i;

/** `test` is also what people call the stage before production, and `docs` an application. */
const isDeployed = (files: FileSystem, folder: string): boolean =>
  HOLDS_STAGES.test(basename(dirname(folder))) ||
  (basename(folder) === 'test' && namesIn(files, dirname(folder)).some((name) => STAGE.test(name)));

/** What a folder holds by its name, where that is nothing to deploy. */
export function undeployedContentOf(files: FileSystem, folder: string): string | undefined {
  const what = UNDEPLOYED_FOLDERS.find(([name]) => name.test(basename(folder)))?.[1];
  return what && !isDeployed(files, folder) ? what : undefined;
}

function hasNameOfPatch(path: string): boolean {
  const folders = dirname(path).split(sep).slice(-2);
  return /(?:^|[._-])patch(?:es)?[._-]/i.test(basename(path)) || folders.some((name) => /^patch(?:es)?$/i.test(name));
}

/** A patch of a Kubernetes object. Talos has patches too, which are checked as such. */
export const isNamedAsPatch = (path: string, text: string): boolean =>
  hasNameOfPatch(path) && /^\s{0,4}"?metadata"?:/m.test(text);

/** kube-compare's reference, whose templates are compared with a cluster. */
export function isComparisonReference(files: FileSystem, folder: string): boolean {
  const text = textIfAny(files, join(folder, 'metadata.yaml')) ?? '';
  return /^parts:/m.test(text) && text.includes('components:');
}

/** Where PolicyGenTemplate and PolicyGenerator take the objects that they complete. */
export const isZtpSource = (folder: string): boolean => /^(?:source|reference)-crs$/.test(basename(folder));

/** Whether the text of a folder's kustomization lists files from an inner folder, or has them in a comment. */
export function passesOver(kustomizations: readonly string[], folder: string, inner: string): boolean {
  if (kustomizations.length === 0) return false;
  const start = `${displayPath(folder, inner)}/`;
  return kustomizations.some((text) =>
    text.split('\n').some((line) => line.replace(/^[\s#-]*(?:path: *)?["']?(?:\.\/)?/, '').startsWith(start)),
  );
}
