import { stringAt } from '../../src/core/json.ts';
import type { Reporter, Rule } from '../../src/core/rule.ts';
import { quote } from '../../src/core/wording.ts';
import { dropinsOf, type IgnitionEntry, ignitionConfigs, unitsOf } from '../../src/model/views/machine-configs.ts';
import { goField } from '../../src/schema/go-shape.ts';
import { withUnit } from './examples.ts';
import { cannotRender } from './outcomes.ts';

interface Naming {
  suffix: RegExp;
  wanted: string;
  logLine: string;
}

const UNIT: Naming = {
  suffix: /\.(?:service|socket|device|mount|automount|swap|target|path|timer|snapshot|slice|scope)$/,
  wanted: 'a unit type, such as .service',
  logLine: 'invalid systemd unit extension',
};

const DROPIN: Naming = { suffix: /\.conf$/, wanted: '.conf', logLine: 'invalid systemd drop-in extension' };

/** The number of the first line in a section that is no header, comment, setting or continuation. */
function strayLine(contents: string): number | undefined {
  let [inSection, continued] = [false, false];
  // The parser forgives a last line that has no end.
  for (const [index, written] of contents.split('\n').slice(0, -1).entries()) {
    const line = written.trim();
    const isRead = !continued && line !== '' && !/^[#;]/.test(line);
    if (isRead && line.startsWith('[')) {
      if (/\]./.test(line)) return index + 1;
      inSection = true;
    } else if (isRead && inSection && !line.includes('=')) return index + 1;
    continued = line.endsWith('\\');
  }
  return undefined;
}

function checkEntry({ entry, path, config: { at } }: IgnitionEntry, naming: Naming, report: Reporter): void {
  const name = goField(entry, 'name') ?? '';
  if (typeof name === 'string' && !naming.suffix.test(name)) {
    const message = `The name ${quote(name)} does not end in ${naming.wanted}.`;
    report({ at, path: [...path, 'name'], message, effect: cannotRender(naming.logLine) });
  }
  const line = strayLine(stringAt(entry, 'contents') ?? '');
  if (line === undefined) return;
  report({
    at,
    path: [...path, 'contents'],
    message: `Line ${line} of this unit is neither a section header nor a setting.`,
    help: 'Write it as Name=value, or end the line before it with a backslash.',
    effect: cannotRender('invalid unit content'),
  });
}

export const invalidUnit: Rule = {
  id: 'machine-config/invalid-unit',
  severity: 'error',
  summary: 'A systemd unit or drop-in has a name or a line that Ignition refuses.',
  why: 'Ignition checks the suffix of each name, and parses the contents.',
  source: 'coreos/ignition config/v3_5/types/unit.go; coreos/go-systemd unit/deserialize.go',
  effect: cannotRender(UNIT.logLine),
  help: 'Add the suffix.',
  examples: { failing: withUnit('name: demo'), passing: withUnit('name: demo.service') },
  check(cluster, report) {
    for (const unit of ignitionConfigs(cluster).flatMap(unitsOf)) {
      checkEntry(unit, UNIT, report);
      for (const dropin of dropinsOf(unit)) checkEntry(dropin, DROPIN, report);
    }
  },
};
