// What the scripts beside some manifests tell of how those are applied.
import { join } from 'node:path';
import type { FileSystem } from '../../../core/file-system.ts';
import { textIfAny } from '../../../core/paths.ts';
import { namesIn } from './templates.ts';

export const SCRIPT = /\.(?:sh|bash|mk)$|^(?:Makefile|[Jj]ustfile|Taskfile\.ya?ml)$/;

export const scriptsIn = (files: FileSystem, folder: string): string[] =>
  namesIn(files, folder).flatMap((name) => (SCRIPT.test(name) && textIfAny(files, join(folder, name))) || []);

export const runsEnvsubst = (script: string): boolean => script.includes('envsubst');

const CREATES = /\b(?:kubectl|oc)\b.{0,200}? (?:apply|create) /i;

export const appliesInSteps = (script: string): boolean =>
  script.split('\n').filter((line) => !line.trimStart().startsWith('#') && CREATES.test(line)).length > 1;
