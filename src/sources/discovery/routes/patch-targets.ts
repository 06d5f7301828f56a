// A file that is left out of a build for now is still written for the patches that wait for it there.

import type { FileSystem } from '../../../core/file-system.ts';
import { memoizeLast } from '../../../core/memoize.ts';
import { textIfAny } from '../../../core/paths.ts';

import type { ClusterPlan } from '../plan.ts';

const TARGET = /^([ -]*)target:(?=(.*(?:\n {1,200}\w+:.*){0,6}))/gm;

/** The kinds of which a patch takes any object, or any with some label. A name may be a pattern. */
export function targetedKinds(text: string): string[] {
  return [...text.matchAll(TARGET)].flatMap(([, indent = '', lines = '']) => {
    const target = lines.split(new RegExp(`\\n(?! {${indent.length + 1}})`))[0] ?? '';
    const kind = /\bkind: *["']?(\w+)/.exec(target)?.[1];
    return kind && !/\bname: *["']?[\w.-]+["']?(?:[\s,}]|$)/.test(target) ? [kind] : [];
  });
}

const kindsOfControllers = memoizeLast(({ controllerFiles = [] }: ClusterPlan, files: FileSystem): string[] =>
  controllerFiles.flatMap((path) => targetedKinds(textIfAny(files, path) ?? '')),
);

/** Whether the text has a kind of which Flux, Argo CD or a kustomization patches all objects. */
export function awaitsPatch(
  files: FileSystem,
  plan: ClusterPlan,
  ofKustomizations: readonly string[],
  text: string,
): boolean {
  const kinds = new Set([...kindsOfControllers(plan, files), ...ofKustomizations]);
  return kinds.size > 0 && [...text.matchAll(/^kind: *["']?(\w+)/gm)].some(([, kind = '']) => kinds.has(kind));
}
