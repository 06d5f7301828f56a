import { checkEach, defineRule, type Field, quote } from '../../src/rule-api/index.ts';
import { onValidation } from './support/checks.ts';
import { cannotRender } from './support/effects.ts';
import { dropinsOf, unitsOf } from './support/entries.ts';
import { withUnit } from './support/examples.ts';
import { type UnitFault, unitFault } from './support/unit-syntax.ts';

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

/** Each completes "Line 3 of this unit …". */
const FAULTS: Readonly<Record<UnitFault['type'], readonly [predicate: string, help: string]>> = {
  'stray-line': [
    'is neither a section header nor a setting',
    'Write it as Name=value, or end the line before it with a backslash.',
  ],
  'broken-continuation': [
    'does not continue the line before it, which has a space or a carriage return after its backslash',
    'Make the backslash the last character of its line.',
  ],
  'open-header': ['opens a section header that is never closed', 'End the header with ].'],
  'after-header': ['has text after a section header', 'Close each header with ], and give it a line of its own.'],
  'too-long': [
    'is longer than the 2,048 bytes that Ignition reads',
    'Break it with a backslash, or move it into a script.',
  ],
};

function checkEntry(entry: Field, { suffix, wanted, logLine }: Naming): void {
  const [name, contents] = [entry.get('name'), entry.get('contents')];
  if (!suffix.test(name.text))
    name.report(`The name ${quote(name.text)} does not end in ${wanted}.`, { effect: cannotRender(logLine) });
  const fault = unitFault(contents.text);
  if (!fault) return;
  const [predicate, help] = FAULTS[fault.type];
  contents.report(`Line ${fault.line} of this unit ${predicate}.`, {
    help,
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
  check: onValidation((root) => {
    checkEach(unitsOf(root), (unit) => checkEntry(unit, UNIT));
    checkEach(unitsOf(root).flatMap(dropinsOf), (dropin) => checkEntry(dropin, DROPIN));
  }),
});
