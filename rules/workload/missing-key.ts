import { together } from '../../src/rule-api/examples.ts';
import {
  type Cluster,
  type Details,
  defineRule,
  type Field,
  onCluster,
  onPod,
  quote,
  withArticle,
} from '../../src/rule-api/index.ts';
import {
  along,
  isWhole,
  providersOf,
  type Reference,
  referencesFor,
  referencesOfPod,
  targetOf,
} from '../../src/rule-api/references.ts';
import { groupBy } from '../../src/rule-api/values.ts';
import { fieldOfPod } from '../../src/rule-api/views.ts';
import { likely } from './support/effects.ts';
import { named, web } from './support/examples.ts';
import { containersOf } from './support/pods.ts';
import { chooseAmong } from './support/wording.ts';

const { effect: EMPTY_FOLDER } = likely('an empty folder is mounted in place of the file.');

function checkKeys(cluster: Cluster, reference: Reference, wanted: readonly Field[], details?: Details): void {
  const providers = providersOf(cluster, reference);
  const [first] = providers;
  if (!first?.keys || providers.length > 1 || first.by.provenance?.type === 'draft' || !isWhole(cluster, first.by))
    return;
  const { by, keys, kind } = first;
  for (const key of wanted.filter(({ text }) => text && !keys.names.has(text))) {
    const maker = by.kind === kind ? '' : `, which ${withArticle(by.kind)} makes,`;
    key.report(`The ${kind} ${quote(reference.name)}${maker} has no key ${quote(key.text)}.`, {
      help: chooseAmong(key.text, keys.names),
      related: [{ at: by, path: keys.path, part: 'key', message: 'Its keys.' }],
      ...details,
    });
  }
}

const { effect: IGNORED } = likely('the Secret is ignored.');

/** A certificate or a pull secret is read under fixed keys. */
function checkSetting(cluster: Cluster, reference: Reference): void {
  const { field, holder } = reference;
  const isPullSecret = holder.path.includes('imagePullSecrets');
  const secret = isPullSecret ? targetOf(cluster, reference) : undefined;
  if (!isPullSecret)
    checkKeys(cluster, reference, [field.holding('tls.crt')], {
      effect: IGNORED,
      help: 'Put the certificate under tls.crt, and its key under tls.key.',
    });
  if (secret && secret.provenance?.type !== 'draft' && !secret.get('type').text.startsWith('kubernetes.io/docker'))
    field.report(`The Secret ${quote(reference.name)} is not of the type that holds a pull secret.`, {
      effect: IGNORED,
      help: 'Give it the type kubernetes.io/dockerconfigjson, and the key .dockerconfigjson.',
      given: secret.get('type'),
    });
}

const reading = (key: string): string =>
  together(
    web({ container: `env: [{name: MODE, valueFrom: {configMapKeyRef: {name: settings, key: ${key}}}}]` }),
    named('v1', 'ConfigMap', 'settings', 'data: {mode: fast}'),
  );

export const missingKey = defineRule(likely('its pods never start.', "couldn't find key"), {
  id: 'workload/missing-key',
  summary: 'A Secret or ConfigMap lacks the key that a pod, or a TLS setting, reads.',
  why: 'The kubelet cannot build the variable or the volume. The keys of what an ExternalSecret, SealedSecret, Certificate or serving certificate makes are known too. An empty object is taken to be filled later.',
  source: 'kubernetes/kubernetes pkg/kubelet/kubelet_pods.go, pkg/volume/configmap, pkg/volume/secret',
  help: 'Add the key, or correct its name.',
  examples: () => ({ failing: reading('MODE'), passing: reading('mode') }),
  check: [
    onCluster('objects', (cluster) => {
      for (const reference of referencesFor(cluster, 'setting').filter(({ kind }) => kind === 'Secret'))
        checkSetting(cluster, reference);
    }),
    onPod('wanted', (pod, cluster) => {
      const mounts = containersOf(pod).flatMap((container) => along(container, 'volumeMounts.*'));
      const mountsOf = groupBy(mounts, (mount) => mount.get('name').text);
      for (const reference of referencesOfPod(pod).filter(({ use }) => use === 'start')) {
        const { holder } = reference;
        checkKeys(cluster, reference, [holder.get('key'), ...along(holder, 'items.*.key')]);
        const [list, index = 0, , projected] = holder.path.slice(pod.path.length);
        if (list !== 'volumes' || projected || holder.get('items').isSet) continue;
        const ofVolume = mountsOf.get(fieldOfPod(pod).entry(list, index, 'name').text) ?? [];
        const files = ofVolume.map((mount) => mount.get('subPath')).filter(({ text }) => /^[\w-][\w.-]*$/.test(text));
        checkKeys(cluster, reference, files, { effect: EMPTY_FOLDER });
      }
    }),
  ],
});
