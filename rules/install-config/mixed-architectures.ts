import { atTopLevel } from '../../src/rule-api/examples.ts';
import { checkEach, defineRule, quote, relatedTo } from '../../src/rule-api/index.ts';
import { INSTALLER, onInstallConfig } from '../../src/rule-api/install-config.ts';
import { formatPath, isIn, own, type ReleaseRange } from '../../src/rule-api/values.ts';

const MAY_MIX: Readonly<Record<string, ReleaseRange>> = { aws: { from: '4.17' }, gcp: { from: '4.17' } };
const ARM_WORKERS_ON_BARE_METAL: ReleaseRange = { from: '4.21' };

export const mixedArchitectures = defineRule(INSTALLER, {
  id: 'install-config/mixed-architectures',
  summary: "A compute pool's architecture differs from the control plane's.",
  why: "Only AWS and GCP can mix them at install time. A pool that names none gets that of the installer's build, which is taken to be amd64.",
  source: 'openshift/installer pkg/types/validation/installconfig.go',
  help: 'Give every pool the same architecture, and add other nodes after the install.',
  examples: () =>
    atTopLevel(
      'compute: [{name: worker, architecture: arm64}]',
      'compute: [{name: worker, architecture: amd64}]',
      'none',
      { top: 'controlPlane: {architecture: amd64}' },
    ),
  check: onInstallConfig(({ controlPlane, compute, platform, featureSet }, { installConfig, release }) => {
    const mixing = own(MAY_MIX, installConfig?.platform ?? '');
    // 4.16 could mix them behind feature gates.
    if (mixing && (isIn(release, mixing) || featureSet.isSet)) return;
    const master = controlPlane.get('architecture');
    checkEach(compute.knownItems, ({ fields: { architecture: worker } }) => {
      if (worker.text === master.text) return;
      const hasArmWorkers = master.text === 'amd64' && worker.text === 'arm64';
      if (hasArmWorkers && platform.get('baremetal').isSet && isIn(release, ARM_WORKERS_ON_BARE_METAL)) return;
      const [blamed, other] = worker.origin === 'default' ? [master, worker] : [worker, master];
      const isAssumed = other.origin === 'default';
      blamed.refuse(
        `is ${quote(blamed.text)}, but ${formatPath(other.path)} ${isAssumed ? "defaults to that of the installer's build, usually" : 'is'} ${quote(other.text)}`,
        isAssumed ? { severity: 'warning' } : relatedTo(other, 'The other architecture.'),
      );
    });
  }),
});
