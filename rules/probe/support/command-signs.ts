// Work that a container's own command shows. The times are judgement: a slow link or disk, not a broken one.
import type { Sign } from './sign.ts';

const runsFirst =
  (pattern: RegExp, unless?: RegExp): Sign['shows'] =>
  ({ before }) =>
    before.some((command) => pattern.test(command) && !unless?.test(command));

/** A call that asks, tells or waits, and fetches nothing of size. */
const NO_DOWNLOAD =
  /localhost|127\.0\.0\.1|169\.254\.|\.svc\b| (?:-[a-zA-Z]*[oO]|--output|1?>) ?\/dev\/null| (?:-I|--head|--spider|--version|-X ?(?:POST|PUT|DELETE)|-d|--data\S*|--post-data\S*)(?: |$)/;

/** Commands that only name a file or a word, and whatever merely checks or waits. */
const DOES_NO_WORK =
  /^(?:echo|printf|export|set|cd|cat|cp|mv|rm|ln|ls|mkdir|touch|chmod|chown|test|if|until|while|\[+)(?: |$)|--check\b|\b(?:status|wait)\b/;

const MIGRATION =
  /(?:^|[ :._/-])(?:auto)?migrat(?:e|ions?)(?:$|[ :._(-])|^(?:flyway|liquibase|dbmate)\b|\balembic .{0,200}upgrade\b|\b(?:db|database|occ|sentry|setup)[ :_-](?:upgrade|update|prepare|setup|sync|init)\b|\b(?:upgradedb|syncdb|schema:(?:update|load))\b/i;

export const COMMAND_SIGNS: readonly Sign[] = [
  {
    work: 'downloads a model',
    seconds: 840,
    shows: runsFirst(
      /^(?:(?:huggingface-cli|hf|modelscope) download|ollama pull)\b|\b(?:snapshot_download|hf_hub_download|from_pretrained)\(/,
    ),
  },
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
      /^(?:(?:apt|apt-get|yum|dnf|microdnf|zypper|pip3?|python3? -m pip|uv pip|poetry|pipenv|conda|gem|bundle|composer) (?:-\S+ )*install|apk (?:-\S+ )*add|(?:npm|pnpm|yarn) (?:install|ci|i|add)|uv sync|go mod download)\b/,
    ),
  },
  {
    work: 'installs plugins',
    seconds: 300,
    shows: runsFirst(
      /^(?:jenkins-plugin-cli|install-plugins\.sh|(?:\S+-plugin|confluent-hub|ansible-galaxy(?: \S+)?|grafana(?:-| )cli .{0,200}plugins|\S+ plugins?) install)\b/,
    ),
  },
  { work: 'clones a repository', seconds: 300, shows: runsFirst(/^git (?:-\S+ (?:[^\s-]\S* )?)*(?:clone|lfs pull)\b/) },
  { work: 'downloads with curl or wget', seconds: 300, shows: runsFirst(/^(?:curl|wget|aria2c) /, NO_DOWNLOAD) },
  { work: 'downloads virus signatures', seconds: 300, shows: runsFirst(/^freshclam\b/, / (?:-d|--daemon)\b/) },
  { work: 'migrates a database', seconds: 300, shows: runsFirst(MIGRATION, DOES_NO_WORK) },
  {
    work: 'restores a database',
    seconds: 300,
    shows: runsFirst(/^(?:pg_restore|pg_basebackup|mongorestore|xtrabackup|mariabackup|restic restore)\b/),
  },
  {
    work: 'builds the application',
    seconds: 300,
    shows: ({ before, server }) =>
      before.some((command) =>
        /^(?:(?:npm run|pnpm(?: run)?|yarn(?: run)?|next|go|cargo|kc\.sh) build|mvnw?|gradlew?)\b|\bassets:precompile\b/.test(
          command,
        ),
      ) || /^(?:mvnw?|gradlew?|cargo run)\b/.test(server),
  },
  {
    work: 'indexes an operator catalog',
    seconds: 90,
    shows: ({ server }) => /^(?:opm )?serve \/configs\b/.test(server) && !server.includes('--cache-dir'),
  },
  {
    work: 'sets up a database',
    seconds: 180,
    shows: runsFirst(/^(?:initdb|mysql_install_db|mariadb-install-db|mysqld .{0,200}--initialize)/),
  },
];
