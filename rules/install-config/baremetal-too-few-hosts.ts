import { atTopLevel } from '../../src/rule-api/examples.ts';
import { counted, defineRule, listed } from '../../src/rule-api/index.ts';
import {
  assignRoles,
  bareMetalHosts,
  examinesHosts,
  INSTALLER,
  NODE_ROLES,
  onPlatform,
  replicasOf,
} from '../../src/rule-api/install-config.ts';

export const baremetalTooFewHosts = defineRule(INSTALLER, {
  id: 'install-config/baremetal-too-few-hosts',
  summary: 'There are fewer bare-metal hosts than replicas.',
  why: 'Both pools default to 3 replicas. A host with no role fills the first gap.',
  source: 'openshift/installer pkg/types/baremetal/validation/platform.go',
  help: 'Add hosts, correct their roles, or lower the replicas.',
  examples: () => atTopLevel('compute: [{name: worker}]', 'compute: [{name: worker, replicas: 0}]', 'baremetal'),
  check: onPlatform('baremetal', (config, cluster) => {
    if (!examinesHosts(cluster)) return;
    const wanted = replicasOf(config);
    const assigned = assignRoles(
      bareMetalHosts(config).map(({ fields: { role } }) => role.text),
      wanted,
    );
    const gaps = NODE_ROLES.filter((role) => assigned[role] < wanted[role]).map(
      (role) => `${assigned[role]} of ${counted(wanted[role], role)}`,
    );
    if (gaps.length > 0) config.platform.get('baremetal.hosts').refuse(`has hosts for only ${listed(gaps)}`);
  }),
});
