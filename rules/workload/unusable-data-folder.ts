import { splitImage } from '../../src/rule-api/images.ts';
import { type Cluster, defineRule, type Field, onPod, quote } from '../../src/rule-api/index.ts';
import { along } from '../../src/rule-api/references.ts';
import { fieldOfPod, type PodTemplate } from '../../src/rule-api/views.ts';
import { claimsOf, storageOf } from './support/claims.ts';
import { likely } from './support/effects.ts';
import { CLAIMED, running } from './support/examples.ts';
import { isJob, securitySetting } from './support/pods.ts';

const OFFICIAL = /^(?:docker\.io\/|public\.ecr\.aws\/docker\/)?(?:library\/)?postgres$/;

/** Classes and provisioners that format a disk as ext4 by default, which leaves lost+found at its root. */
const FORMATS_DISK =
  /\bebs\b|^gp[23]|\brbd\b|ceph-block|longhorn|cinder|vsphere|^thin|^pd\.csi|^disk\.csi|^managed-csi/;

const POSTGRES_DATA = '/var/lib/postgresql/data';

function whyRootIsUnusable(cluster: Cluster, pod: PodTemplate, container: Field, volume: string): string | undefined {
  const template = along(pod.owner.entry(), 'spec.volumeClaimTemplates.*').find(
    (one) => one.get('metadata.name').text === volume,
  );
  const claim = claimsOf(cluster, pod).find(
    ({ reference }) => pod.owner.entry(...reference.holder.path.slice(0, -1), 'name').text === volume,
  )?.claim;
  const spec = template?.get('spec') ?? claim?.get('spec');
  // A volume that is made by hand or from a copy may be prepared already.
  if (!spec || ['volumeName', 'dataSource', 'dataSourceRef'].some((key) => spec.get(key).isSet)) return undefined;
  const storage = storageOf(cluster, spec);
  if (FORMATS_DISK.test(storage)) return 'which holds lost+found';
  const user = securitySetting(pod, container, 'runAsUser');
  return user.value && !storage ? "which is root's, and on a disk holds lost+found" : undefined;
}

function checkPostgresData(cluster: Cluster, pod: PodTemplate, container: Field, tag = ''): void {
  const given = along(container, 'env.*').find((variable) => variable.get('name').text === 'PGDATA');
  const folder = given ? given.get('value').text : POSTGRES_DATA;
  const mount = along(container, 'volumeMounts.*').find(
    (one) => one.get('mountPath').text.replace(/\/$/, '') === folder,
  );
  if (!mount) return;
  const path = mount.get('mountPath');
  if (!given && Number.parseInt(tag, 10) >= 18) {
    path.report(`From version 18 on, the image refuses a volume at ${quote(folder)}.`, {
      help: 'Mount it at /var/lib/postgresql.',
    });
    return;
  }
  if (mount.get('subPath').isSet || mount.get('subPathExpr').isSet || fieldOfPod(pod).get('initContainers').isSet)
    return;
  const reason = whyRootIsUnusable(cluster, pod, container, mount.get('name').text);
  if (reason) path.report(`PostgreSQL's data folder is the root of a volume, ${reason}.`);
}

const storing = (path: string): string =>
  running('postgres:18', {
    pod: CLAIMED,
    container: `env: [{name: POSTGRES_HOST_AUTH_METHOD, value: trust}], volumeMounts: [{name: data, mountPath: ${path}}]`,
  });

export const unusableDataFolder = defineRule(likely('on a new volume the container exits at every start.'), {
  id: 'workload/unusable-data-folder',
  summary: "Docker Hub's PostgreSQL cannot create its database where its volume is mounted.",
  why: 'It needs an empty folder that it owns, which the root of a volume seldom is. Version 18 moved that folder.',
  source: 'docker-library/postgres docker-entrypoint.sh',
  help: 'Set PGDATA to a folder inside the volume, or mount a subPath.',
  examples: () => ({ failing: storing(POSTGRES_DATA), passing: storing('/var/lib/postgresql') }),
  check: onPod('wanted', (pod, cluster) => {
    for (const container of isJob(pod) ? [] : along(fieldOfPod(pod), 'containers.*')) {
      const { repository, tag } = splitImage(container.get('image').text);
      // With a command the entrypoint is not run, and variables from elsewhere may set PGDATA.
      if (!OFFICIAL.test(repository) || container.get('command').isSet || container.get('envFrom').isSet) continue;
      if (/^(?:$|-|postgres$)/.test(container.entry('args', 0).text)) checkPostgresData(cluster, pod, container, tag);
    }
  }),
});
