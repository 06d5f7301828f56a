// The signs that a container has work to do before it serves. The times are judgement: a slow link, not a broken one.
import type { PodContainer } from '../../src/cluster/pods.ts';
import { type StartCommands, startCommands } from '../../src/cluster/start-commands.ts';

export interface SlowStart {
  /** Completes "The container …". */
  work: string;
  seconds: number;
}

interface Sign extends SlowStart {
  shows(commands: StartCommands, container: PodContainer): boolean;
}

const runsFirst =
  (pattern: RegExp, unless?: RegExp): Sign['shows'] =>
  ({ before }) =>
    before.some((command) => pattern.test(command) && !unless?.test(command));

/** A call that asks, tells or waits, and fetches nothing of size. */
const NO_DOWNLOAD =
  /localhost|127\.0\.0\.1|169\.254\.|\.svc\b| (?:-[a-zA-Z]*[oO]|--output|1?>) ?\/dev\/null| (?:-I|--head|--spider|--version|-X ?(?:POST|PUT|DELETE)|-d|--data\S*|--post-data\S*)(?: |$)/;

const REMOTE_ARCHIVE =
  /\b(?:s3|gs):\/\/|\bhttps?:\/\/\S{1,500}\.(?:tar|tgz|gz|xz|zst|zip|jar|war|iso|qcow2|bin|gguf|safetensors)\b/;

function cachesRemoteArchive(_: StartCommands, { container, pod }: PodContainer): boolean {
  const scratch = new Set(pod.spec.volumes?.filter(({ emptyDir }) => emptyDir).map(({ name }) => name));
  const settings = [...(container.args ?? []), ...(container.env ?? []).map(({ value = '' }) => value)];
  // An init container is where such an address is usually put to use.
  return (
    !pod.spec.initContainers?.length &&
    (container.volumeMounts ?? []).some(({ name }) => scratch.has(name)) &&
    settings.some((text) => REMOTE_ARCHIVE.test(text))
  );
}

const SIGNS: readonly Sign[] = [
  { work: 'downloads an operator catalog', seconds: 600, shows: ({ server }) => /^appregistry-server\b/.test(server) },
  {
    work: 'copies from an object store',
    seconds: 600,
    shows: runsFirst(
      /^(?:aws (?:\S+ ){0,6}s3 (?:cp|sync)|gsutil (?:-\S+ )*(?:cp|rsync)|gcloud storage (?:cp|rsync)|azcopy (?:copy|cp|sync)|rclone (?:copy|sync)|mc (?:cp|mirror)|s3cmd (?:get|sync))\b/,
    ),
  },
  {
    work: 'installs packages',
    seconds: 300,
    shows: runsFirst(
      /^(?:(?:apt|apt-get|yum|dnf|microdnf|zypper|pip3?|python3? -m pip|uv pip|conda|gem|bundle|composer) (?:-\S+ )*install|apk (?:-\S+ )*add|(?:npm|pnpm|yarn) (?:install|ci|i|add)|go mod download)\b/,
    ),
  },
  { work: 'clones a repository', seconds: 300, shows: runsFirst(/^git (?:-\S+ (?:\S+ )?)*(?:clone|lfs pull)\b/) },
  { work: 'downloads with curl or wget', seconds: 300, shows: runsFirst(/^(?:curl|wget|aria2c) /, NO_DOWNLOAD) },
  { work: 'seems to fetch a remote archive into an emptyDir', seconds: 300, shows: cachesRemoteArchive },
];

/** The longest work that the container shows a sign of. */
export function slowStartOf(container: PodContainer): SlowStart | undefined {
  const commands = startCommands(container);
  return SIGNS.find((sign) => sign.shows(commands, container));
}
