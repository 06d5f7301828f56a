// Asks a real API server whether it takes an object.
import { setTimeout as sleep } from 'node:timers/promises';
import { type JsonObject, listAt, stringAt, valueAt } from '../../src/core/json.ts';
import type { KubernetesTypes } from '../../src/schema/builtin/types.ts';
import { type Answer, type ApiServer, startApiServer } from '../lib/api-server.ts';
import { serverBinaries } from '../lib/conda.ts';

/** `undecided`: the answer depends on what else is in the cluster, or on how its server is set up. */
export type Verdict = { outcome: 'accepted' } | { outcome: 'refused' | 'undecided'; message: string };

/** Admission plugins judge an object by other objects, which a manifest alone cannot tell. */
const PLUGINS_OFF = [
  'LimitRanger',
  'MutatingAdmissionWebhook',
  'NamespaceLifecycle',
  'PodSecurity',
  'Priority',
  'ResourceQuota',
  'RuntimeClass',
  'ServiceAccount',
  'ValidatingAdmissionPolicy',
  'ValidatingAdmissionWebhook',
];

const FLAGS = [
  `--disable-admission-plugins=${PLUGINS_OFF.join(',')}`,
  // For a Service with a bad name, the allocator tries every address of the range before it gives up.
  '--service-cluster-ip-range=172.30.0.0/26,fd02::/122',
  '--enable-priority-and-fairness=false',
  '--watch-cache=false',
];

/** An address outside this server's ranges, and a field that the ServiceAccount plugin would have filled. */
const DEPENDS_ON_CLUSTER = /failed to allocate IP|must not be specified when serviceAccountName is not set/;

/** Once stored, these would make the server call out, serve more kinds, or wait for a controller. */
const NEVER_STORED = /^(?:APIService|CustomResourceDefinition|Namespace)$/;

/** A dry run neither allocates ports and addresses faithfully, nor reaches the store, which checks resourceVersion. */
const needsRealCreate = (object: JsonObject): boolean =>
  object.kind === 'Service' || Boolean(valueAt(object, 'metadata', 'resourceVersion'));

const CRDS = '/apis/apiextensions.k8s.io/v1/customresourcedefinitions';
const SERVED_TRIES = 100;

interface Endpoint {
  plural: string;
  namespaced: boolean;
}

export class Judge {
  private readonly server: ApiServer;
  private readonly types: KubernetesTypes;
  private readonly customKinds = new Map<string, Endpoint>();
  /** Stored objects take names and ports, so one is created at a time. */
  private creating: Promise<unknown> = Promise.resolve();

  private constructor(server: ApiServer, types: KubernetesTypes) {
    this.server = server;
    this.types = types;
  }

  static async start(types: KubernetesTypes): Promise<Judge> {
    return new Judge(await startApiServer(serverBinaries(types.version.ordinal), FLAGS), types);
  }

  stop(): void {
    this.server.stop();
  }

  async install(crd: JsonObject): Promise<void> {
    const answer = await this.server.send('POST', CRDS, JSON.stringify(crd));
    if (answer.status !== 201) throw new Error(`A CRD fixture is refused: ${stringAt(answer.body, 'message')}`);
    const [kind = '', plural = ''] = ['kind', 'plural'].map((key) => stringAt(crd, 'spec', 'names', key));
    this.customKinds.set(kind, { plural, namespaced: valueAt(crd, 'spec', 'scope') === 'Namespaced' });
    const path = `/apis/${stringAt(crd, 'spec', 'group')}/${stringAt(crd, 'spec', 'versions', 0, 'name')}/${plural}`;
    for (let tries = 0; tries < SERVED_TRIES && (await this.server.send('GET', path)).status !== 200; tries++)
      await sleep(100);
  }

  /** Where the object is posted; undefined where this version does not serve its kind. */
  collectionOf(object: JsonObject): string | undefined {
    const [apiVersion, kind] = [String(object.apiVersion), String(object.kind)];
    const endpoint = this.types.kind(apiVersion, kind) ?? this.customKinds.get(kind);
    const namespace = encodeURIComponent(stringAt(object, 'metadata', 'namespace') || 'default');
    const scope = endpoint?.namespaced ? `/namespaces/${namespace}` : '';
    return endpoint && `/${apiVersion.includes('/') ? 'apis' : 'api'}/${apiVersion}${scope}/${endpoint.plural}`;
  }

  async verdictOn(object: JsonObject): Promise<Verdict> {
    const [collection = '', body] = [this.collectionOf(object), JSON.stringify(object)];
    if (!needsRealCreate(object)) return verdictOf(await this.post(`${collection}?dryRun=All`, body));
    if (NEVER_STORED.test(String(object.kind))) return { outcome: 'undecided', message: 'only a real create can tell' };
    const created = this.creating.then(() => this.createAndDelete(collection, body));
    this.creating = created;
    return verdictOf(await created);
  }

  /** Some objects make the server's handler panic, which drops the connection and leaves the server running. */
  private async post(path: string, body: string): Promise<Answer> {
    const attempt = (): Promise<Answer | undefined> => this.server.send('POST', path, body).catch(() => undefined);
    const answer = (await attempt()) ?? (await attempt());
    if (answer) return answer;
    // This rejects if the server is gone.
    await this.server.send('GET', '/livez');
    return { status: 500, body: { message: 'the server drops the connection' } };
  }

  private async createAndDelete(collection: string, body: string): Promise<Answer> {
    const answer = await this.post(collection, body);
    if (answer.status !== 201) return answer;
    const path = `${collection}/${encodeURIComponent(stringAt(answer.body, 'metadata', 'name') ?? '')}`;
    if (listAt(answer.body, 'metadata', 'finalizers').length > 0)
      await this.server.send('PATCH', path, '{"metadata":{"finalizers":null}}', 'application/merge-patch+json');
    await this.server.send('DELETE', path, '{"gracePeriodSeconds":0,"propagationPolicy":"Background"}');
    return answer;
  }
}

function verdictOf({ status, body }: Answer): Verdict {
  // A name is found to be taken only after everything else has passed.
  if (status === 201 || stringAt(body, 'reason') === 'AlreadyExists') return { outcome: 'accepted' };
  const message = stringAt(body, 'message') ?? `status ${status}`;
  const causes = listAt(body, 'details', 'causes').map((cause) => stringAt(cause, 'message') ?? '');
  const undecided = causes.length > 0 && causes.every((cause) => DEPENDS_ON_CLUSTER.test(cause));
  return { outcome: undecided ? 'undecided' : 'refused', message };
}
