import { stringAt } from '../../src/core/json.ts';
import type { Rule } from '../../src/core/rule.ts';
import { quote } from '../../src/core/wording.ts';
import { ignitionConfigs, unitsOf } from '../../src/model/views/machine-configs.ts';
import { withUnit } from './examples.ts';

/** Paths with specifiers, dot segments or characters outside these are left alone. */
const PLAIN_WHERE = /^Where ?= ?((?:\/\w[\w.:-]*)+)\/?[ \r]*$/gm;

/** As `systemd-escape --path` does it. */
const escaped = (path: string): string => path.slice(1).replaceAll('-', '\\x2d').replaceAll('/', '-');

const mountNamed = (name: string): string => withUnit(`name: ${name}, contents: "[Mount]\\nWhere=/var/data\\n"`);

export const mountUnitName: Rule = {
  id: 'machine-config/mount-unit-name',
  severity: 'error',
  summary: 'A mount unit is not named after its mount point.',
  why: 'Ignition writes the unit, and systemd then refuses to load it.',
  source: 'systemd/systemd src/core/mount.c; systemd.automount(5)',
  effect: {
    outcome: 'silent',
    consequence: 'the file system is never mounted.',
    logLine: "Where= setting doesn't match unit name. Refusing.",
  },
  help: 'Name the unit as `systemd-escape --path --suffix=mount` prints it.',
  examples: { failing: mountNamed('data.mount'), passing: mountNamed('var-data.mount') },
  check(cluster, report) {
    for (const { config, entry, path } of ignitionConfigs(cluster).flatMap(unitsOf)) {
      const name = stringAt(entry, 'name') ?? '';
      const suffix = /\.(?:auto)?mount$/.exec(name)?.[0];
      if (!suffix || entry.dropins || entry.mask === true) continue;
      const [where, ...others] = [...(stringAt(entry, 'contents') ?? '').matchAll(PLAIN_WHERE)].map(
        (match) => match[1],
      );
      if (!where || others.length > 0 || name === escaped(where) + suffix) continue;
      report({
        at: config.at,
        path: [...path, 'name'],
        message: `This unit mounts ${quote(where)}, so systemd needs it to be named ${quote(escaped(where) + suffix)}.`,
      });
    }
  },
};
