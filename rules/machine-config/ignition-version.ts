import { defineRule, quote } from '../../src/rule-api/index.ts';
import { isIn, type ReleaseRange, titleOf } from '../../src/rule-api/values.ts';
import { inAnyLetterCase } from '../../src/rule-api/views.ts';
import { onIgnition } from './support/checks.ts';
import { cannotRender } from './support/effects.ts';
import { ignition } from './support/examples.ts';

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

export const ignitionVersion = defineRule({
  id: 'machine-config/ignition-version',
  severity: 'error',
  summary: 'The release does not read the Ignition version of a MachineConfig.',
  why: 'The Machine Config Operator reads 2.2.0 and 3.0.0 to 3.4.0, and 3.5.0 from 4.19. A config without a version is refused; a MachineConfig without a config is fine.',
  source: 'openshift/machine-config-operator pkg/controller/common/helpers.go',
  effect: cannotRender('parsing Ignition config failed'),
  help: 'Use a version that the release reads.',
  examples: () => ({ failing: ignition('', '3.6.0'), passing: ignition('', '3.4.0') }),
  check: onIgnition((config, { release }) => {
    const readable = VERSIONS.filter((each) => isIn(release, each)).map(({ version }) => version);
    const version = inAnyLetterCase(inAnyLetterCase(config, 'ignition'), 'version');
    if (readable.includes(version?.text ?? '')) return;
    const message = version?.exists
      ? `${titleOf(release)} does not read Ignition version ${quote(version.value)}.`
      : 'This config has no ignition.version.';
    const help = `Set ignition.version to ${readable.at(-1)} or an earlier version, with all three numbers.`;
    config.get('ignition.version').report(message, { help });
  }),
});
