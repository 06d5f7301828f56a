import { NEVER_CREATED } from '../../src/rule-api/effects.ts';
import { namespace, withExtra } from '../../src/rule-api/examples.ts';
import { defineRule, type Effect, listed, onCluster } from '../../src/rule-api/index.ts';
import { groupBy } from '../../src/rule-api/values.ts';
import { isAgentInstall, isEmpty, labelsOf, nameOf, ROLE_LABEL, travellingFiles } from '../../src/rule-api/views.ts';

const MAX_NAMED = 3;

const MASTERS_DEGRADE: Effect = {
  outcome: 'late',
  consequence:
    'the masters boot with this MachineConfig, but the cluster never gets it, so their pool is likely to stay degraded.',
};

export const secondDocument = defineRule({
  id: 'bootstrap/second-document',
  severity: 'error',
  summary: 'An install manifest holds more than one document.',
  why: 'Bootstrap creates only the first document of each file. The agent-based installer splits such files itself.',
  source: 'openshift/library-go pkg/assets/create/creater.go',
  effect: NEVER_CREATED,
  help: 'Give each object a file of its own.',
  examples: () => ({
    failing: withExtra(`${namespace('shop')}---\n${namespace('blog')}`),
    passing: withExtra(`---\n${namespace('shop')}---\n`),
  }),
  check: onCluster('install', (cluster) => {
    if (isAgentInstall(cluster)) return;
    const byFile = groupBy(cluster.resources, ({ file }) => file);
    for (const file of travellingFiles(cluster)) {
      const kept = file.documents.find((document) => !isEmpty(document));
      const lost = (byFile.get(file) ?? []).filter(({ document }) => document !== kept);
      const [first] = lost;
      if (!first) continue;
      const more = lost.length > MAX_NAMED ? [`${lost.length - MAX_NAMED} more`] : [];
      const names = listed([...lost.slice(0, MAX_NAMED).map(nameOf), ...more]);
      const configuresMasters = lost.some(
        (each) => each.kind === 'MachineConfig' && labelsOf(each)[ROLE_LABEL] === 'master',
      );
      const message = `Bootstrap creates only the first document of a file, so it never creates ${names}.`;
      first.get('kind').report(message, {
        effect: configuresMasters ? MASTERS_DEGRADE : undefined,
        fix: { title: 'Split the file', certain: true, edit: { op: 'split-file' } },
      });
    }
  }),
});
