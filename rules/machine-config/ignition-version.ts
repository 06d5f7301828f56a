import { defineRule, type Field, quote } from '../../src/rule-api/index.ts';
import { isIn, type Release, type ReleaseRange, titleOf } from '../../src/rule-api/values.ts';
import { onIgnition } from './support/checks.ts';
import { cannotRender, ignitionRefuses } from './support/effects.ts';
import { ignition } from './support/examples.ts';
import { type IgnitionConfig, isForOperator } from './support/ignition-configs.ts';

const VERSIONS: readonly (ReleaseRange & { version: string })[] = [
  { version: '2.0.0' },
  { version: '2.1.0' },
  { version: '2.2.0' },
  { version: '3.0.0', from: '4.5' },
  { version: '3.1.0', from: '4.6' },
  { version: '3.2.0', from: '4.7' },
  { version: '3.3.0', from: '4.13' },
  { version: '3.4.0', from: '4.13' },
  { version: '3.5.0', from: '4.19' },
];

const NO_VERSION = 'This config has no ignition.version.';

const readableIn = (release: Release): string[] =>
  VERSIONS.filter((each) => isIn(release, each)).map(({ version }) => version);

/** A file of its own may be for any system, so it may have any version that some Ignition reads. */
function checkFile(version: Field): void {
  if (!/^(?:2\.[0-4]|3\.\d+)\.0(?:-experimental)?$/.test(version.text))
    version.report(version.exists ? `Ignition has no version ${quote(version.value)}.` : NO_VERSION, {
      help: 'Write a version such as "3.4.0", with all three numbers.',
      effect: ignitionRefuses('config version'),
    });
}

function checkButane(version: Field, { release, spec, cluster }: IgnitionConfig): void {
  if (cluster.target.from !== 'default' && !readableIn(release).includes(`3.${spec}.0`))
    version.report(`This version gives Ignition 3.${spec}.0, which ${titleOf(release)} does not read.`, {
      help: "Use the cluster's own version, or an earlier one.",
    });
}

function checkMachineConfig(version: Field, release: Release): void {
  const readable = readableIn(release);
  if (readable.includes(version.text)) return;
  version.report(
    version.exists ? `${titleOf(release)} does not read Ignition version ${quote(version.value)}.` : NO_VERSION,
    { help: `Set ignition.version to ${readable.at(-1)} or an earlier version, with all three numbers.` },
  );
}

export const ignitionVersion = defineRule({
  id: 'machine-config/ignition-version',
  severity: 'error',
  summary: 'The release does not read the Ignition version of a config.',
  why: 'The Machine Config Operator reads 2.2.0 and 3.0.0 to 3.4.0, and 3.5.0 from 4.19. A config without a version is refused; a MachineConfig without a config is fine.',
  source: 'openshift/machine-config-operator pkg/controller/common/helpers.go',
  effect: cannotRender('parsing Ignition config failed'),
  help: 'Use a version that the release reads.',
  examples: () => ({ failing: ignition('', '3.6.0'), passing: ignition('', '3.4.0') }),
  check: onIgnition((root, config) => {
    if (config.carrier === 'machine-config') checkMachineConfig(root.get('ignition.version'), config.release);
    else if (config.carrier === 'ignition') checkFile(root.get('ignition.version'));
    else if (isForOperator(config)) checkButane(root.get('version'), config);
  }),
});
