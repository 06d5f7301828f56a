// Work that a container's image, arguments and variables show. The times are judgement.
import type { PodContainer, StartCommands } from '../../../src/rule-api/views.ts';
import type { Sign } from './sign.ts';

const OFF = /^(?:|0|false|no|off|none|\[\])$/i;
const ON = /^(?:1|true|yes|on)$/i;

/** A variable that is set, and not switched off. One that comes from a Secret counts. */
export const sets = ({ container }: PodContainer, name: RegExp, value?: RegExp): boolean =>
  (container.env ?? []).some(
    (each) =>
      name.test(each.name ?? '') &&
      (value ? value.test(each.value ?? '') : each.valueFrom || !OFF.test(each.value ?? '')),
  );

/** The last part of the image's name, without its tag. */
export const imageOf = ({ container: { image = '' } }: PodContainer): string =>
  image.slice(image.lastIndexOf('/') + 1).replace(/[:@].*/, '');

/** Where the command is replaced, the image's own start-up script does not run. */
const runsImage = (each: PodContainer, name: RegExp): boolean =>
  name.test(imageOf(each)) && (each.container.command ?? ['entrypoint']).some((word) => word.includes('entrypoint'));

const mounts = ({ container }: PodContainer, path: RegExp): boolean =>
  (container.volumeMounts ?? []).some(({ mountPath = '' }) => path.test(mountPath));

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

/** `owner/model` on a hub, as against a path. */
const HUB_NAME = '[A-Za-z0-9][\\w.-]*/[\\w.-]+(?::\\S+)?(?: |$)';
const NAMES_HUB_MODEL = new RegExp(
  `(?:^vllm serve|(?:^| )(?:--model(?:[-_](?:id|path|name))?|--hf-repo|-hf))[ =]${HUB_NAME}`,
);
const SERVES_MODELS =
  /vllm|sglang|text-(?:generation|embeddings)|llama|infinity|lorax|\btgi\b|huggingface|transformers|whisper/i;

function downloadsModel({ server }: StartCommands, each: PodContainer): boolean {
  if (sets(each, /^(?:HF_HUB|TRANSFORMERS)_OFFLINE$/)) return false;
  const isModelServer = SERVES_MODELS.test(`${each.container.image} ${server}`) || sets(each, /^(?:HF|HUGGING_?FACE)_/);
  const namesModel = (): boolean =>
    NAMES_HUB_MODEL.test(server) ||
    (imageOf(each).startsWith('vllm') && new RegExp(`^(?:serve )?${HUB_NAME}`).test(server)) ||
    sets(each, /^(?:HF_)?MODEL(?:_ID|_NAME)?$/, new RegExp(`^${HUB_NAME}`));
  return (isModelServer && namesModel()) || sets(each, /^NGC_API_KEY$/);
}

const migratesOnStart = ({ server }: StartCommands, each: PodContainer): boolean =>
  sets(
    each,
    /^(?!.*(?:SKIP|DISABLE|NO_|WAIT|CHECK)).*(?:MIGRAT(?:E|IONS?)(?:_ENABLED|_ON_\w+|_AT_START|_DB)?|(?:FLYWAY|LIQUIBASE)_ENABLED|DB_UPGRADE)$/,
    ON,
  ) || / --(?:auto-?|run-|db-)?migrat(?:e|ions)(?:=true)?(?: |$)/.test(server);

const PLUGIN_LISTS =
  /^(?:GF_INSTALL_PLUGINS|GF_PLUGINS_PREINSTALL_SYNC|NEO4J(?:LABS)?_PLUGINS|(?:ELASTICSEARCH|OPENSEARCH|JENKINS)_PLUGINS|INSTALL_PLUGINS|PLUGINS_TO_INSTALL|_PIP_ADDITIONAL_REQUIREMENTS|EXTRA_(?:PIP|APT|CONDA)_PACKAGES|DOCKER_MODS)$/;

const installsItself = (_: StartCommands, each: PodContainer): boolean =>
  runsImage(
    each,
    /^(?:gitlab-[ce]e|sonarqube|nexus3|artifactory-\w+|jira-\w+|confluence|moodle|magento|discourse|redmine|oracle-(?:xe|free))$/,
  ) ||
  sets(each, /^(?:NEXTCLOUD_ADMIN_USER|ORACLE_PWD)$/) ||
  (runsImage(each, /^wordpress$/) && sets(each, /^WORDPRESS_USERNAME$/));

const initialisesDatabase = (_: StartCommands, each: PodContainer): boolean =>
  mounts(each, /^\/docker-entrypoint-initdb\.d/) ||
  (runsImage(each, /^(?:mysql|mariadb|percona)(?:-(?:server|galera|xtradb-cluster|\d+))?$/) &&
    sets(each, /^(?:MYSQL|MARIADB)_(?:ROOT_PASSWORD|RANDOM_ROOT_PASSWORD|ALLOW_EMPTY_(?:ROOT_)?PASSWORD|DATABASE)/)) ||
  sets(each, /^(?:MSSQL_)?SA_PASSWORD$/);

export function runsSpring(each: PodContainer): boolean {
  const { livenessProbe, startupProbe } = each.container;
  return (
    sets(each, /^SPRING_/) ||
    [livenessProbe, startupProbe].some((probe) => probe?.httpGet?.path?.includes('/actuator/'))
  );
}

/** These read their whole model before they answer. */
const loadsModel = ({ server }: StartCommands, each: PodContainer): boolean =>
  /^(?:vllm|sglang|tritonserver|text-generation-inference)/.test(imageOf(each)) ||
  /^(?:vllm serve|tritonserver|text-generation-launcher|python3? -m (?:vllm|sglang))\b/.test(server);

const probedPath = ({ container: { startupProbe, livenessProbe } }: PodContainer): string =>
  (startupProbe ?? livenessProbe)?.httpGet?.path ?? '';

const HEAVY_SERVERS =
  /^(?:elasticsearch|opensearch|kibana|opensearch-dashboards|logstash|jenkins|cassandra|neo4j|nifi|trino|metabase|cp-kafka-connect|nextcloud)$/;

export const SETTING_SIGNS: readonly Sign[] = [
  { work: 'downloads and loads a model', seconds: 840, shows: downloadsModel },
  {
    work: 'downloads and loads a model',
    seconds: 840,
    shows: (commands, each) => loadsModel(commands, each) && /\b(?:s3|gs|as):\/\//.test(commands.server),
  },
  { work: 'seems to fetch a remote archive into an emptyDir', seconds: 300, shows: cachesRemoteArchive },
  { work: 'downloads plugins', seconds: 300, shows: (_, each) => sets(each, PLUGIN_LISTS) },
  {
    work: 'downloads virus signatures',
    seconds: 300,
    shows: (_, each) => runsImage(each, /^clamav(?:-debian)?$/) && !sets(each, /^CLAMAV_NO_(?:FRESHCLAMD|CLAMD)$/),
  },
  { work: 'migrates a database', seconds: 300, shows: migratesOnStart },
  { work: 'installs itself on its first run', seconds: 300, shows: installsItself },
  { work: 'sets up a database on its first run', seconds: 180, shows: initialisesDatabase },
  { work: 'loads a model', seconds: 120, shows: loadsModel },
  {
    // /-/healthy answers during the replay.
    work: 'replays its write-ahead log',
    seconds: 120,
    shows: (_, each) => imageOf(each) === 'prometheus' && probedPath(each).endsWith('/-/ready'),
  },
  {
    work: 'rebuilds Keycloak and migrates its database',
    seconds: 120,
    shows: ({ server }, each) =>
      imageOf(each) === 'keycloak' && /(?:^| )start(?:-dev)?(?: |$)/.test(server) && !server.includes('--optimized'),
  },
  {
    work: 'sets up a database on its first run',
    seconds: 60,
    shows: (_, each) =>
      runsImage(each, /^(?:postgres(?:ql)?|postgis|timescaledb|mongo(?:db)?)$/) &&
      sets(each, /^(?:POSTGRES(?:QL)?_PASSWORD|MONGO_INITDB_|MONGODB_ROOT_)/),
  },
  { work: 'has a long start-up', seconds: 60, shows: (_, each) => runsImage(each, HEAVY_SERVERS) },
  { work: 'starts Spring Boot', seconds: 30, shows: (_, each) => runsSpring(each) },
];
