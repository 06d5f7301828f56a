import { isTriggered } from '../../src/rule-api/images.ts';
import { defineRule, type Field, listed, pluck } from '../../src/rule-api/index.ts';
import { isForOpenShift, type PodTemplate } from '../../src/rule-api/views.ts';
import { likely } from './support/effects.ts';
import { running } from './support/examples.ts';
import { isOlderThan, repositoryOf, startsAsBuilt } from './support/images.ts';
import { mountOver } from './support/mounts.ts';
import { isRestarted, onContainer, securitySetting } from './support/pods.ts';

const NGINX_CACHE = '/var/cache/nginx/client_temp';

/** Where each image's own nginx.conf has nginx write as it starts. */
const NGINX_WRITES = new Map([
  ['nginx', NGINX_CACHE],
  ['nginxinc/nginx-unprivileged', '/tmp/proxy_temp'],
]);

const MYSQL = ['MYSQL_ROOT_PASSWORD', 'MYSQL_RANDOM_ROOT_PASSWORD', 'MYSQL_ALLOW_EMPTY_PASSWORD'];

/** An entry point makes a new database only with one of these, or with its _FILE. */
const FIRST_START = new Map([
  ['postgres', ['POSTGRES_PASSWORD', 'POSTGRES_HOST_AUTH_METHOD']],
  ['mysql', MYSQL],
  ['mariadb', ['MARIADB_ROOT_PASSWORD', 'MARIADB_RANDOM_ROOT_PASSWORD', 'MARIADB_ALLOW_EMPTY_ROOT_PASSWORD', ...MYSQL]],
]);

/** Their own command is a shell or an interpreter, which ends when its input does. */
const ONLY_A_SHELL =
  /^(?:busybox|alpine|ubuntu|debian|centos|fedora|rockylinux|almalinux|amazonlinux|bash|python|node|golang|ruby|nicolaka\/netshoot|registry\.(?:access\.redhat\.com|redhat\.io)\/ubi\d+(?:\/ubi)?(?:-minimal|-micro)?)$/;

/** Without arguments these print their usage. Each has the argument that starts its server. */
const SUBCOMMANDS = new Map([
  ['minio/minio', 'server'],
  ['quay.io/minio/minio', 'server'],
  ['quay.io/keycloak/keycloak', 'start'],
  ['cloudflare/cloudflared', 'tunnel'],
  ['binwiederhier/ntfy', 'serve'],
  ['ghcr.io/goauthentik/server', 'server'],
  ['cockroachdb/cockroach', 'start'],
]);

/** From which version the program has NET_BIND_SERVICE as a file capability, without which Linux does not run it. */
const NEEDS_BIND = new Map([
  ['caddy', '2.7'],
  ['coredns/coredns', '1.11'],
  ['registry.k8s.io/coredns/coredns', '1.11'],
]);

const SWITCH_USER = ['SETGID', 'SETUID'];

/** These start as root, and need the capabilities to leave it. */
const NEEDED_AS_ROOT = new Map([
  ['nginx', ['CHOWN', ...SWITCH_USER]],
  ...['httpd', 'postgres', 'mysql', 'mariadb', 'mongo'].map((image) => [image, SWITCH_USER] as const),
]);

const SERVER_CONFIGS = ['/etc/nginx/nginx.conf', '/usr/local/apache2/conf/httpd.conf'];

function checkCommand(pod: PodTemplate, container: Field): void {
  if (!isRestarted(pod, container) || !startsAsBuilt(container)) return;
  const [image, repository] = [container.get('image'), repositoryOf(container)];
  const subcommand = SUBCOMMANDS.get(repository);
  if (subcommand)
    image.report('Without arguments, this image starts no server.', { help: `Set args, starting with ${subcommand}.` });
  else if (ONLY_A_SHELL.test(repository) && !container.get('stdin').isTrue && !container.get('tty').isTrue)
    image.report('Without a command, this image only opens a prompt, which ends at once.', {
      help: 'Set a command that keeps running.',
    });
}

function checkCapability(container: Field): void {
  const since = NEEDS_BIND.get(repositoryOf(container));
  if (!since || isOlderThan(container, since) || container.get('securityContext.privileged').isTrue) return;
  const find = (list: string): Field | undefined =>
    container
      .get(`securityContext.capabilities.${list}`)
      .items.find(({ text }) => /^(?:ALL|(?:CAP_)?NET_BIND_SERVICE)$/i.test(text));
  const program = container.get('command').entry(0);
  if (!find('add') && (!program.exists || /(?:caddy|coredns)$/.test(program.text)))
    find('drop')?.report("This drops NET_BIND_SERVICE, without which this image's program cannot be run at all.", {
      help: 'Add NET_BIND_SERVICE under capabilities.add, even for a high port.',
    });
}

function checkRoot(pod: PodTemplate, container: Field): void {
  const repository = repositoryOf(container);
  const needed = NEEDED_AS_ROOT.get(repository);
  if (!needed || !startsAsBuilt(container) || container.get('securityContext.privileged').isTrue) return;
  const [user, nonRoot] = [
    securitySetting(pod, container, 'runAsUser'),
    securitySetting(pod, container, 'runAsNonRoot'),
  ];
  // A config of the user's own may name another user and other folders.
  if (SERVER_CONFIGS.some((path) => mountOver(container, path))) return;
  if (user.number > 0 || nonRoot.isTrue) {
    if (repository === 'nginx' && !mountOver(container, NGINX_CACHE))
      (user.ifSet ?? nonRoot).report(`This keeps nginx from running as root, who alone may create ${NGINX_CACHE}.`, {
        help: 'Use nginxinc/nginx-unprivileged, which listens on 8080.',
      });
    return;
  }
  if (user.isSet && user.value !== 0) return;
  const find = (list: string, name: string): Field | undefined =>
    container
      .get(`securityContext.capabilities.${list}`)
      .items.find(({ text }) => ['ALL', name].includes(text.toUpperCase().replace(/^CAP_/, '')));
  const lost = needed.filter((name) => find('drop', name) && !find('add', name));
  if (lost[0])
    find('drop', lost[0])?.report(
      `This drops ${listed(lost)}, which this image needs to change from root to its own user.`,
      {
        help: 'Add them under capabilities.add, or run it as its own user from the start.',
      },
    );
}

function checkNginx(container: Field): void {
  const [path, readOnly] = [
    NGINX_WRITES.get(repositoryOf(container)),
    container.get('securityContext.readOnlyRootFilesystem'),
  ];
  if (!path || !readOnly.isTrue || !startsAsBuilt(container)) return;
  if (!mountOver(container, path) && !mountOver(container, '/etc/nginx/nginx.conf'))
    readOnly.report(`The root filesystem is read-only, but nginx creates ${path} as it starts.`, {
      help: `Mount an emptyDir at ${path.replace(/\/\w+$/, '')}, and at the folder of the pid file.`,
    });
}

function checkRedis(container: Field): void {
  const [command, words] = [container.get('command').items, container.get('args').items];
  const first = (command[0] ?? words[0])?.text ?? '';
  const isImplied =
    command.length === 0 && first.startsWith('-') && ['redis', 'valkey/valkey'].includes(repositoryOf(container));
  if (!isImplied && !/(?:^|\/)(?:redis|valkey)-server$/.test(first)) return;
  const joined = [...command, ...words].find(({ text }) => /^--[\w-]+=/.test(text));
  joined?.report(
    `${joined.text.split('=')[0]} is joined to its value by "=", which the server takes for an unknown directive.`,
    {
      help: 'Write the name and the value as two items.',
    },
  );
}

function checkDatabase(container: Field): void {
  const wanted = FIRST_START.get(repositoryOf(container));
  if (!wanted || !startsAsBuilt(container) || container.get('envFrom').isSet) return;
  const names = pluck(container.get('env').items, 'name');
  if (!names.some(({ text }) => wanted.some((name) => text.startsWith(name))))
    container.get('image').report(`This image makes no new database without ${listed(wanted.slice(0, 3), 'or')}.`, {
      help: `Set ${wanted[0]} from a Secret.`,
    });
}

const redisWith = (words: string): string => running('redis:7', { container: `args: [${words}]` });

export const imageCannotStart = defineRule(likely('the container exits as it starts, again and again.'), {
  id: 'workload/image-cannot-start',
  summary: 'A well-known image is set up in a way that it is known to exit on.',
  why: "nginx needs a folder to write in, Redis takes no --name=value, and the databases want a password at their first start. A base image needs a command, some servers a subcommand, and Caddy and CoreDNS a capability, as do servers that start as root. Images are known only under their makers' names.",
  source:
    'nginx/docker-nginx; nginx/docker-nginx-unprivileged; redis/redis src/server.c; docker-library/postgres, mysql; caddyserver/caddy-docker',
  help: 'Correct the setting.',
  examples: () => ({ failing: redisWith('--port=7000'), passing: redisWith('--port, "7000"') }),
  check: onContainer((container, pod, cluster) => {
    if (isTriggered(pod.owner)) return;
    checkCommand(pod, container);
    checkCapability(container);
    // OpenShift chooses the user itself, which only nginx cannot bear.
    if (repositoryOf(container) === 'nginx' || !isForOpenShift(cluster)) checkRoot(pod, container);
    checkNginx(container);
    checkRedis(container);
    checkDatabase(container);
  }),
});
