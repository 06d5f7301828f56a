// What a cluster adds to the summary.
import type { Cluster } from '../cluster/cluster.ts';
import { versionOf } from '../cluster/release.ts';
import { uncheckedResources } from '../cluster/unchecked.ts';
import type { InputFile } from '../input/input-file.ts';
import { displayPath } from '../input/paths.ts';
import type { ClusterSummary } from './result.ts';

export interface Tally {
  /** Paths, since overlays share their bases and a file counts once. */
  used: string[];
  skipped: string[];
  objects: number;
  unchecked: number;
}

export function tallyOf(cluster: Cluster, isAskedFor: (path: string) => boolean): Tally {
  const pathOf = ({ source }: InputFile): string => source.path;
  const files = cluster.files.map(pathOf).filter(isAskedFor);
  const resources = cluster.resources.filter(({ file }) => isAskedFor(pathOf(file)));
  const withObjects = new Set(resources.map(({ file }) => pathOf(file)));
  const isFaulty = ({ unreadable, documents }: InputFile): boolean =>
    unreadable !== undefined || documents.some(({ fault }) => fault);
  const manifestFiles = new Set(cluster.manifestFiles.map(pathOf));
  const empty = new Set(
    cluster.manifestFiles.filter((file) => !withObjects.has(pathOf(file)) && !isFaulty(file)).map(pathOf),
  );
  return {
    used: files.filter((path) => !empty.has(path)),
    skipped: files.filter((path) => empty.has(path)),
    objects: resources.length + (files.some((path) => !manifestFiles.has(path)) ? cluster.configCount : 0),
    unchecked: uncheckedResources(cluster).filter(({ file }) => isAskedFor(pathOf(file))).length,
  };
}

export function clusterSummaryOf(
  { root, layout, release, target, schemas, talos }: Cluster,
  cwd: string,
): ClusterSummary {
  const summary: ClusterSummary = {
    root: displayPath(cwd, root),
    layout,
    release: versionOf(release),
    distribution: release.distribution,
    releaseFrom: target.from,
    schemas: schemas.tier,
  };
  return talos && layout === 'talos'
    ? { ...summary, release: talos.version, distribution: 'talos', releaseFrom: talos.versionFrom }
    : summary;
}
