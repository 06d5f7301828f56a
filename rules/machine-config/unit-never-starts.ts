import { stringAt } from '../../src/core/json.ts';
import { memoize } from '../../src/core/memoize.ts';
import type { Rule } from '../../src/core/rule.ts';
import { quote } from '../../src/core/wording.ts';
import type { Cluster } from '../../src/model/cluster.ts';
import { dropinsOf, ignitionConfigs, storageOf, unitsOf } from '../../src/model/views/machine-configs.ts';
import { withUnit } from './examples.ts';

const STARTS_OTHERS = /^(?:Wants|Requires|BindsTo|Upholds|Unit|Also|OnFailure|OnSuccess|Exec\w+) ?=(.*)/gm;

/** The units that another unit or a link pulls in. */
const startedByOthers = memoize((cluster: Cluster): Set<string> => {
  const configs = ignitionConfigs(cluster);
  const entries = configs.flatMap(unitsOf).flatMap((unit) => [unit, ...dropinsOf(unit)]);
  return new Set([
    ...entries.flatMap(({ entry }) => [
      ...[...(stringAt(entry, 'contents') ?? '').matchAll(STARTS_OTHERS)].flatMap(([, names = '']) =>
        names.split(/\s/),
      ),
      ...(/^(.+)\.(?:timer|path|socket|automount)$/.exec(stringAt(entry, 'name') ?? '') ?? [])
        .slice(1)
        .flatMap((stem) => [`${stem}.service`, `${stem}.mount`]),
    ]),
    ...configs
      .flatMap((config) => storageOf(config, 'links'))
      .map(({ entry }) => stringAt(entry, 'path')?.split('/').at(-1) ?? ''),
  ]);
});

const enabling = (install: string): string =>
  withUnit(`name: demo.service, enabled: true, contents: "[Service]\\nExecStart=/bin/true\\n${install}"`);

export const unitNeverStarts: Rule = {
  id: 'machine-config/unit-never-starts',
  severity: 'warning',
  summary: 'An enabled systemd unit has no [Install] section.',
  why: 'Enabling only makes the links that this section names. Nothing is raised where another unit among the files starts this one.',
  source: 'coreos/ignition config/shared/validations/unit.go',
  effect: { outcome: 'silent', consequence: 'the unit is written to the node, but does not start at boot.' },
  help: 'Add an [Install] section, such as one with WantedBy=multi-user.target.',
  examples: { failing: enabling(''), passing: enabling('[Install]\\nWantedBy=multi-user.target\\n') },
  check(cluster, report) {
    for (const unit of ignitionConfigs(cluster).flatMap(unitsOf)) {
      const [name = '', contents] = [stringAt(unit.entry, 'name'), stringAt(unit.entry, 'contents')];
      // A template is started by its instances.
      if (unit.entry.enabled !== true || !contents?.includes('[') || name.includes('@.')) continue;
      const texts = [contents, ...dropinsOf(unit).map(({ entry }) => stringAt(entry, 'contents') ?? '')];
      if (texts.some((text) => text.includes('[Install]')) || startedByOthers(cluster).has(name)) continue;
      const message = `${quote(name)} is enabled, but without an [Install] section that does nothing.`;
      report({ at: unit.config.at, path: [...unit.path, 'enabled'], message });
    }
  },
};
