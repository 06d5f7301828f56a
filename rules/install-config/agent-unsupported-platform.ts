import { own } from '../../src/core/json.ts';
import { isIn, type ReleaseRange, titleOf } from '../../src/core/releases.ts';
import type { Rule } from '../../src/core/rule.ts';
import { quote } from '../../src/core/wording.ts';
import { refusal } from './config-rule.ts';
import { configOn } from './examples.ts';

const SUPPORTED: Readonly<Record<string, ReleaseRange>> = {
  baremetal: {},
  vsphere: {},
  none: {},
  external: {},
  nutanix: { from: '4.19' },
};
const IBM_ARCHITECTURES_NEED_NONE: ReleaseRange = { from: '4.17' };

export const agentUnsupportedPlatform: Rule = refusal({
  id: 'install-config/agent-unsupported-platform',
  summary: 'The agent-based installer does not support this platform, or this architecture on it.',
  why: 'It boots machines from an image, and has no cloud to ask for them.',
  source: 'openshift/installer pkg/asset/agent/installconfig.go',
  help: 'Use platform none, or remove agent-config.yaml.',
  examples: { failing: configOn('aws', { agent: '' }), passing: configOn('none', { agent: '' }) },
  check({ platform, controlPlane }, { fault, expects }, { agentConfig, installConfig, release }) {
    const { architecture } = controlPlane;
    const name = installConfig?.platform;
    if (!agentConfig || !name) return;
    const releases = own(SUPPORTED, name);
    if (!releases || !isIn(release, releases))
      fault(platform[name], `is not a platform of the agent-based installer in ${titleOf(release)}`);
    else if (
      name !== 'none' &&
      isIn(release, IBM_ARCHITECTURES_NEED_NONE) &&
      ['ppc64le', 's390x'].includes(architecture.value)
    )
      fault(architecture, `is ${quote(architecture.value)}, which the agent-based installer has only on platform none`);
    const { platformName, cloudControllerManager: manager } = platform.external;
    if (name === 'external' && platformName.value === 'oci')
      expects(manager, manager.value === 'External', 'be External on oci', {
        help: 'Write cloudControllerManager: External.',
      });
  },
});
