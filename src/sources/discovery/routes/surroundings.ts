// What the repository around a cluster says of it.
import { basename, dirname } from 'node:path';
import { once } from '../../../core/memoize.ts';
import type { CheckOptions } from '../../../core/options.ts';
import { childPath, isWithin, repositoryAround, textIfAny, upwardsFrom } from '../../../core/paths.ts';
import {
  type Distribution,
  isTooOld,
  type Release,
  readRelease,
  releaseNamed,
  versionOf,
} from '../../../core/releases.ts';
import { OPENSHIFT_TEXT, type Surroundings } from '../../../model/target.ts';
import type { ReadAhead } from '../../../syntax/read-ahead.ts';
import type { ClusterPlan, Outlook } from '../plan.ts';
import type { Survey } from '../survey.ts';
import { type Folder, walk } from '../walk.ts';
import { isZtpSource, undeployedContentOf } from './leftovers.ts';

/** Beyond what was asked for: folders listed. In all: files opened. */
const REACH = { folders: 100, files: 200 };

/** Only files whose own name or whose folder's name is one of these are opened. */
const TELLING_NAME = /version|upgrade|talos|talconfig|talenv|k3s|rke2|k0s|kubeadm|controlplane/i;
const TEXT_FILE = /\.(?:ya?ml|j2|env)$/;

const CLUSTER_VERSION = /^kind: *ClusterVersion *$/m;
const CHANNEL = /^ +channel: *["']?[a-z]+-(\d\.\d+)["']? *$/m;
const KUBERNETES_VERSIONS = [
  /siderolabs\/kubelet:v(1\.\d+)/,
  /^ *kubernetesVersion: *["']?v?(1\.\d+)/m,
  /^kind: *KubernetesUpgrade\b[\s\S]{0,1000}?\bversion: *["']?v(1\.\d+)/m,
  /\bv(1\.\d+)\.\d+\+(?:k3s|rke2|k0s)/,
];

function releaseIn(text: string): Release | undefined {
  if (CLUSTER_VERSION.test(text)) return readRelease(CHANNEL.exec(text)?.[1] ?? '');
  const version = KUBERNETES_VERSIONS.map((pattern) => pattern.exec(text)?.[1]).find(Boolean);
  return version === undefined ? undefined : releaseNamed(version, 'kubernetes');
}

function* foldersInSight({ files, folders, namedFolders, namedFiles, isExcluded }: Survey): Iterable<Folder> {
  yield* folders.values();
  const [start] = [...namedFolders, ...[...namedFiles].map((file) => dirname(file))];
  const repository = start && repositoryAround(files, start);
  if (!repository || namedFolders.has(repository)) return;
  const entered = new Set<string>();
  for (const top of upwardsFrom(start).filter((folder) => isWithin(repository, folder) && !namedFolders.has(folder))) {
    for (const folder of walk(files, top, (path) => namedFolders.has(path) || isExcluded(path), entered)) {
      if (entered.size > REACH.folders) return;
      if (!folders.has(folder.path)) yield folder;
    }
  }
}

const namedFolderAround = ({ namedFolders }: Survey, path: string): string | undefined =>
  namedFolders.size > 0 ? upwardsFrom(path).find((folder) => namedFolders.has(folder)) : undefined;

function isSample(survey: Survey, folder: string): boolean {
  const top = namedFolderAround(survey, folder) ?? repositoryAround(survey.files, folder) ?? folder;
  return upwardsFrom(folder).some(
    (one) => one !== top && isWithin(top, one) && (isZtpSource(one) || undeployedContentOf(survey.files, one)),
  );
}

function releasesByFolder(survey: Survey): Map<string, Release> {
  const telling = [...foldersInSight(survey)].flatMap(({ path, kept, install }) => {
    const isTelling = TELLING_NAME.test(basename(path));
    return (install ? [] : kept)
      .filter(({ name, type }) => type === 'file' && (isTelling || TELLING_NAME.test(name)) && TEXT_FILE.test(name))
      .map(({ name }) => childPath(path, name));
  });
  const releases = new Map<string, Release>();
  for (const path of telling.slice(0, REACH.files)) {
    const release = releaseIn(textIfAny(survey.files, path) ?? '');
    if (!release || isTooOld(release) || isSample(survey, dirname(path))) continue;
    const top = repositoryAround(survey.files, path) ?? namedFolderAround(survey, path) ?? dirname(path);
    for (const folder of upwardsFrom(dirname(path)).filter((one) => isWithin(top, one)))
      if (release.ordinal < (releases.get(folder)?.ordinal ?? Infinity)) releases.set(folder, release);
  }
  return releases;
}

export function outlookOf(survey: Survey): Outlook {
  const named = (release: Release): { id: string; distribution: Distribution } => ({
    id: release.standsInFor?.id ?? versionOf(release),
    distribution: release.distribution,
  });
  const releases = new Map([...releasesByFolder(survey)].map(([folder, release]) => [folder, named(release)]));
  return { namedFolders: survey.namedFolders, releases };
}

const OPENSHIFT = Buffer.from('openshift');

function showsOpenShift(files: ReadAhead, path: string): boolean {
  try {
    const bytes = files.peek(path);
    const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
    return buffer.includes(OPENSHIFT) && OPENSHIFT_TEXT.test(buffer.toString());
  } catch {
    // The cluster that owns the file reports it.
    return false;
  }
}

export function surroundingsOf(files: ReadAhead, plans: readonly ClusterPlan[], options: CheckOptions): Surroundings {
  const releases = plans[0]?.outlook?.releases;
  const isForOpenShift = ({ installConfig, members, manifests }: ClusterPlan): boolean =>
    installConfig !== undefined || (members ?? manifests).some((path) => showsOpenShift(files, path));
  return {
    releaseNear(root) {
      const found = releases?.size
        ? upwardsFrom(root)
            .map((folder) => releases.get(folder))
            .find(Boolean)
        : undefined;
      return found && releaseNamed(found.id, found.distribution);
    },
    // Plain Kubernetes has no exact schemas, so to require them is a sign too.
    showsOpenShift: once(() => options.requireExact === true || plans.some(isForOpenShift)),
  };
}
