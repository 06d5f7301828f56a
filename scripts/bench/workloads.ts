// Writes the folders that are measured.
import { cpSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { diskFileSystem } from '../../src/core/file-system.ts';
import type { JsonObject } from '../../src/core/json.ts';
import { packagePath } from '../../src/core/package.ts';
import { readInputFile } from '../../src/syntax/input-file.ts';
import { manifestsOf } from '../../src/syntax/manifests.ts';
import { toYaml } from '../../src/syntax/yaml/write.ts';
import { application, service } from './documents.ts';

const yaml = (object: JsonObject): string => toYaml(object);

function write(path: string, text: string): void {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text);
}

const filesBelow = (folder: string): string[] =>
  readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => join(parentPath, name))
    .sort();

/** The mended example, filled up with applications to about that many files. */
export function writeInstall(folder: string, fileCount: number, seed = 0): string {
  cpSync(packagePath('examples', 'mended'), folder, { recursive: true });
  const wanted = fileCount - filesBelow(folder).length;
  const objects = Array.from({ length: Math.ceil(wanted / 11) }, (_, index) => application(seed + index)).flat();
  for (const [index, object] of objects.slice(0, wanted).entries())
    write(join(folder, 'manifests', `extra-${index}.yaml`), yaml(object));
  return folder;
}

export function writeFleet(folder: string, clusters: number): string {
  for (let index = 0; index < clusters; index++) writeInstall(join(folder, `cluster-${index}`), 29, index);
  return folder;
}

/** The named objects below some real folders, each with the folder that it lies in. Kustomizations are left out. */
function realDocuments(sources: readonly string[]): { folder: string; text: string }[] {
  return sources.flatMap((source, index) =>
    filesBelow(source)
      .filter((path) => /\.ya?ml$/.test(path))
      .flatMap((path) => manifestsOf(readInputFile(diskFileSystem, path)))
      .filter(({ name, group }) => name && group !== 'kustomize.config.k8s.io')
      .map(({ document: { span } }) => ({
        folder: join(`${index}`, relative(source, dirname(span.file.path))),
        text: span.file.text.slice(span.start, span.end),
      })),
  );
}

/**
 * One document a file: real ones, repeated as often as it takes, else generated ones. Each round of the real ones
 * keeps their own folders, or with `flat` shares one.
 */
export function writeBulk(folder: string, count: number, sources: readonly string[], flat = false): string {
  const real = realDocuments(sources);
  for (let index = 0; index < count; index++) {
    const document = real[index % real.length] ?? {
      folder: `app-${Math.floor(index / 11)}`,
      text: yaml(application(Math.floor(index / 11))[index % 11] ?? {}),
    };
    const copy = `copy-${real.length > 0 ? Math.floor(index / real.length) : 0}`;
    write(join(folder, copy, flat ? '' : document.folder, `${index}.yaml`), document.text);
  }
  return folder;
}

/** Services in one cluster. One in ten has a fixed port, and beyond 2,768 of those they clash. */
export function writeServices(folder: string, count: number): string {
  for (let first = 0; first < count; first += 100) {
    const services = Array.from({ length: 100 }, (_, offset) => first + offset).map((index) =>
      service(`web-${index}`, `team-${index % 50}`, index % 10 === 0 ? 30000 + ((index / 10) % 2768) : undefined),
    );
    write(join(folder, `services-${first}.yaml`), services.map(yaml).join('---\n'));
  }
  return folder;
}
