import { defineRule, type Field, quote } from '../../src/rule-api/index.ts';
import { dropinsOf, inAnyLetterCase, unitsOf } from '../../src/rule-api/views.ts';
import { onIgnition } from './support/checks.ts';
import { cannotRender } from './support/effects.ts';
import { withUnit } from './support/examples.ts';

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

function checkEntry(entry: Field, { suffix, wanted, logLine }: Naming): void {
  const name = inAnyLetterCase(entry, 'name')?.value ?? '';
  if (typeof name === 'string' && !suffix.test(name))
    entry.get('name').report(`The name ${quote(name)} does not end in ${wanted}.`, { effect: cannotRender(logLine) });
  const line = strayLine(entry.get('contents').text);
  if (line !== undefined)
    entry.get('contents').report(`Line ${line} of this unit is neither a section header nor a setting.`, {
      help: 'Write it as Name=value, or end the line before it with a backslash.',
      effect: cannotRender('invalid unit content'),
    });
}

export const invalidUnit = defineRule({
  id: 'machine-config/invalid-unit',
  severity: 'error',
  summary: 'A systemd unit or drop-in has a name or a line that Ignition refuses.',
  why: 'Ignition checks the suffix of each name, and parses the contents.',
  source: 'coreos/ignition config/v3_5/types/unit.go; coreos/go-systemd unit/deserialize.go',
  effect: cannotRender(UNIT.logLine),
  help: 'Add the suffix.',
  examples: () => ({ failing: withUnit('name: demo'), passing: withUnit('name: demo.service') }),
  check: onIgnition((config) => {
    for (const unit of unitsOf(config)) {
      checkEntry(unit, UNIT);
      for (const dropin of dropinsOf(unit)) checkEntry(dropin, DROPIN);
    }
  }),
});
