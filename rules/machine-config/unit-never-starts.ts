import { type Cluster, defineRule, quote } from '../../src/rule-api/index.ts';
import { memoize } from '../../src/rule-api/values.ts';
import { onIgnition } from './support/checks.ts';
import { dropinsOf, storageOf, unitsOf } from './support/entries.ts';
import { withUnit } from './support/examples.ts';
import { ignitionConfigs, rootOf } from './support/ignition-configs.ts';

const STARTS_OTHERS = /^(?:Wants|Requires|BindsTo|Upholds|Unit|Also|OnFailure|OnSuccess|Exec\w+) ?=(.*)/gm;

/** The units that another unit or a link pulls in. */
const startedByOthers = memoize((cluster: Cluster): Set<string> => {
  const configs = ignitionConfigs(cluster).map((config) => rootOf(config));
  const entries = configs.flatMap(unitsOf).flatMap((unit) => [unit, ...dropinsOf(unit)]);
  return new Set([
    ...entries.flatMap((entry) => [
      ...[...entry.get('contents').text.matchAll(STARTS_OTHERS)].flatMap(([, names = '']) => names.split(/\s/)),
      ...(/^(.+)\.(?:timer|path|socket|automount)$/.exec(entry.get('name').text) ?? [])
        .slice(1)
        .flatMap((stem) => [`${stem}.service`, `${stem}.mount`]),
    ]),
    ...configs
      .flatMap((config) => storageOf(config, 'links'))
      .map((link) => link.get('path').text.split('/').at(-1) ?? ''),
  ]);
});

const enabling = (install: string): string =>
  withUnit(`name: demo.service, enabled: true, contents: "[Service]\\nExecStart=/bin/true\\n${install}"`);

export const unitNeverStarts = defineRule({
  id: 'machine-config/unit-never-starts',
  severity: 'warning',
  summary: 'An enabled systemd unit has no [Install] section.',
  why: 'Enabling only makes the links that this section names. Nothing is raised where another unit among the files starts this one.',
  source: 'coreos/ignition config/shared/validations/unit.go',
  effect: { outcome: 'silent', consequence: 'the unit is written to the node, but does not start at boot.' },
  help: 'Add an [Install] section, such as one with WantedBy=multi-user.target.',
  examples: () => ({ failing: enabling(''), passing: enabling('[Install]\\nWantedBy=multi-user.target\\n') }),
  check: onIgnition((config, { cluster }) => {
    for (const unit of unitsOf(config)) {
      const [name, enabled] = [unit.get('name').text, unit.get('enabled')];
      // A template is started by its instances.
      if (!enabled.isTrue || !unit.get('contents').text.includes('[') || name.includes('@.')) continue;
      const isInstalled = [unit, ...dropinsOf(unit)].some(
        (part) => part.get('contents').text.includes('[Install]') || part.get('contentsLocal').exists,
      );
      if (!isInstalled && !startedByOthers(cluster).has(name))
        enabled.report(`${quote(name)} is enabled, but without an [Install] section that does nothing.`);
    }
  }),
});
