import { formatPath, own } from '../../src/core/json.ts';
import { isIn, type ReleaseRange } from '../../src/core/releases.ts';
import type { Rule } from '../../src/core/rule.ts';
import { quote } from '../../src/core/wording.ts';
import { refusal } from './config-rule.ts';
import { atTopLevel } from './examples.ts';
import { relatedTo } from './judge.ts';

const MAY_MIX: Readonly<Record<string, ReleaseRange>> = { aws: { from: '4.17' }, gcp: { from: '4.17' } };
const ARM_WORKERS_ON_BARE_METAL: ReleaseRange = { from: '4.21' };

export const mixedArchitectures: Rule = refusal({
  id: 'install-config/mixed-architectures',
  summary: "A compute pool's architecture differs from the control plane's.",
  why: "Only AWS and GCP can mix them at install time. A pool that names none gets that of the installer's build, which is taken to be amd64.",
  source: 'openshift/installer pkg/types/validation/installconfig.go',
  help: 'Give every pool the same architecture, and add other nodes after the install.',
  examples: atTopLevel(
    'compute: [{name: worker, architecture: arm64}]',
    'compute: [{name: worker, architecture: amd64}]',
    'none',
    { top: 'controlPlane: {architecture: amd64}' },
  ),
  check({ controlPlane, compute, platform }, { fault }, { installConfig, release }) {
    const mixing = own(MAY_MIX, installConfig?.platform ?? '');
    // 4.16 could mix them behind feature gates.
    if (mixing && (isIn(release, mixing) || installConfig?.fields.featureSet.isSet)) return;
    const master = controlPlane.architecture;
    for (const { architecture: worker } of compute.items) {
      if (worker.value === master.value) continue;
      if (
        platform.baremetal.isSet &&
        isIn(release, ARM_WORKERS_ON_BARE_METAL) &&
        master.value === 'amd64' &&
        worker.value === 'arm64'
      )
        continue;
      const [blamed, other] = worker.origin === 'default' ? [master, worker] : [worker, master];
      const isAssumed = other.origin === 'default';
      fault(
        blamed,
        `is ${quote(blamed.value)}, but ${formatPath(other.path)} ${isAssumed ? "defaults to that of the installer's build, usually" : 'is'} ${quote(other.value)}`,
        isAssumed ? { severity: 'warning' } : relatedTo(other, 'The other architecture.'),
      );
    }
  },
});
