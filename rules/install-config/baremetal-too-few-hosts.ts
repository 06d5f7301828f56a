import type { Rule } from '../../src/core/rule.ts';
import { counted, listed } from '../../src/core/wording.ts';
import { bareMetalHosts, examinesHosts } from '../../src/model/install-config/baremetal.ts';
import { assignRoles, NODE_ROLES, replicasOf } from '../../src/model/install-config/pools.ts';
import { refusal } from './config-rule.ts';
import { atTopLevel } from './examples.ts';

export const baremetalTooFewHosts: Rule = refusal({
  id: 'install-config/baremetal-too-few-hosts',
  summary: 'There are fewer bare-metal hosts than replicas.',
  why: 'Both pools default to 3 replicas. A host with no role fills the first gap.',
  source: 'openshift/installer pkg/types/baremetal/validation/platform.go',
  help: 'Add hosts, correct their roles, or lower the replicas.',
  platform: 'baremetal',
  examples: atTopLevel('compute: [{name: worker}]', 'compute: [{name: worker, replicas: 0}]', 'baremetal'),
  check(config, { fault }, cluster) {
    if (!examinesHosts(cluster)) return;
    const wanted = replicasOf(config);
    const assigned = assignRoles(
      bareMetalHosts(config).map(({ role }) => role.value),
      wanted,
    );
    const gaps = NODE_ROLES.filter((role) => assigned[role] < wanted[role]).map(
      (role) => `${assigned[role]} of ${counted(wanted[role], role)}`,
    );
    if (gaps.length > 0) fault(config.platform.baremetal.hosts, `has hosts for only ${listed(gaps)}`);
  },
});
