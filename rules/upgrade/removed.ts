import { pod } from '../../src/rule-api/examples.ts';
import { defineRule, onCluster } from '../../src/rule-api/index.ts';
import { titleOf } from '../../src/rule-api/values.ts';
import { deprecationsByStage } from './support/deprecations.ts';

const withVolume = (source: string): string => pod('', `volumes: [{name: data, ${source}}]`);

export const removed = defineRule({
  id: 'upgrade/removed',
  severity: 'warning',
  summary: 'A field or a kind is still accepted, but what acted on it has been removed.',
  why: 'The API keeps the fields of volume and network plugins that are gone. An upgraded cluster keeps their kinds too.',
  source: "Kubernetes' and OpenShift's release notes",
  effect: {
    outcome: 'silent',
    consequence: 'nothing acts on it: a volume is never mounted, and a setting has no effect.',
  },
  help: 'Move to its replacement.',
  examples: () => ({
    failing: withVolume('glusterfs: {endpoints: gluster, path: data}'),
    passing: withVolume('persistentVolumeClaim: {claimName: data}'),
  }),
  check: onCluster('objects', (cluster) => {
    for (const entry of deprecationsByStage(cluster.release).get('removed') ?? [])
      for (const { field, subject } of entry.isRefused ? [] : entry.find(cluster))
        field.report(`${subject} no longer works in ${titleOf(cluster.release)}.`, { help: `Use ${entry.instead}.` });
  }),
});
