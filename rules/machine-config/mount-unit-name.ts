import { defineRule, quote } from '../../src/rule-api/index.ts';
import { onIgnition } from './support/checks.ts';
import { unitsOf } from './support/entries.ts';
import { withUnit } from './support/examples.ts';

/** Paths with specifiers, dot segments or characters outside these are left alone. */
const PLAIN_WHERE = /^Where ?= ?((?:\/\w[\w.:-]*)+)\/?[ \r]*$/gm;

/** As `systemd-escape --path` does it. */
const escaped = (path: string): string => path.slice(1).replaceAll('-', '\\x2d').replaceAll('/', '-');

const mountNamed = (name: string): string => withUnit(`name: ${name}, contents: "[Mount]\\nWhere=/var/data\\n"`);

export const mountUnitName = defineRule({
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
  examples: () => ({ failing: mountNamed('data.mount'), passing: mountNamed('var-data.mount') }),
  check: onIgnition((config) => {
    for (const unit of unitsOf(config)) {
      const name = unit.get('name');
      const suffix = /\.(?:auto)?mount$/.exec(name.text)?.[0];
      if (!suffix || unit.get('dropins').value || unit.get('mask').isTrue) continue;
      const [where, ...others] = [...unit.get('contents').text.matchAll(PLAIN_WHERE)].map((match) => match[1]);
      if (where && others.length === 0 && name.text !== escaped(where) + suffix)
        name.report(
          `This unit mounts ${quote(where)}, so systemd needs it to be named ${quote(escaped(where) + suffix)}.`,
        );
    }
  }),
});
