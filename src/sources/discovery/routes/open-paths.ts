// Flux cannot be followed along a path with a variable in it, but it builds something there.
import { join } from 'node:path';
import type { FileSystem } from '../../../core/file-system.ts';
import { memoizeLast } from '../../../core/memoize.ts';
import { isWithin, textIfAny } from '../../../core/paths.ts';
import type { ClusterPlan } from '../plan.ts';

const OPEN_PATH = /^ +path: *["']?((?:[\w.-]+\/)*)[\w.-]*\$\{/gm;

const openFolders = memoizeLast(({ root, controllerFiles = [] }: ClusterPlan, files: FileSystem): string[] =>
  controllerFiles
    .map((path) => textIfAny(files, path) ?? '')
    .filter((text) => text.includes('kustomize.toolkit.fluxcd.io/'))
    .flatMap((text) => [...text.matchAll(OPEN_PATH)].map(([, spelt = '']) => join(root, spelt.replace(/\/$/, '')))),
);

export const mayFluxBuild = (files: FileSystem, plan: ClusterPlan, folder: string): boolean =>
  openFolders(plan, files).some((open) => isWithin(open, folder));
