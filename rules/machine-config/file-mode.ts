import { defineRule, type Field, type Fix, type Problem, quote } from '../../src/rule-api/index.ts';
import { isIn } from '../../src/rule-api/values.ts';
import { onValidation } from './support/checks.ts';
import { cannotRender } from './support/effects.ts';
import { storageOf } from './support/entries.ts';
import { withFile } from './support/examples.ts';
import { isForOperator } from './support/ignition-configs.ts';

const PERMISSIONS = 0o777;
const WITH_SPECIAL_BITS = 0o7777;

/** Usual modes whose digits, read as decimal, make another mode that passes. 420 is not one: it is 0644. */
const MEANT_AS_OCTAL = /^(?:400|440|444|500|[67][0-7][0-7]|1777|2755|2775)$/;

const WRONG_BITS: Partial<Problem> = {
  severity: 'warning',
  effect: { outcome: 'silent', consequence: 'it gets other permissions than you meant.' },
};

const octal = (mode: number): string => `0${mode.toString(8)}`;

function spellingOf({ at, path }: Field): { text: string; isJson: boolean } {
  const { file, start, end } = at.locate(path);
  return { text: file.text.slice(start, end), isJson: file.path.endsWith('.json') || /^\s*\{/.test(file.text) };
}

/** JSON has no octal numbers. */
function fixOf(field: Field, digits: string, certain: boolean): Fix {
  const [{ path }, value] = [field, Number.parseInt(digits, 8)];
  const edit: Fix['edit'] = spellingOf(field).isJson
    ? { op: 'set', path, value }
    : { op: 'spell', path, text: octal(value) };
  return { title: 'Read the mode as octal', certain, edit };
}

function checkMode(field: Field, highest: number): void {
  const { value: mode } = field;
  if (mode === undefined) return;
  if (typeof mode !== 'number' || !Number.isInteger(mode)) {
    const digits = /^0o?([0-7]{3})$|^([67][0-7]{2})$/.exec(field.text);
    const fix = digits ? fixOf(field, digits[1] ?? digits[2] ?? '', true) : undefined;
    field.report(`The mode is ${quote(mode)}, but Ignition takes an integer.`, {
      effect: cannotRender('json: cannot unmarshal'),
      fix,
    });
    return;
  }
  const [isRefused, digits] = [mode < 0 || mode > highest, String(mode)];
  if (MEANT_AS_OCTAL.test(digits) && spellingOf(field).text === digits) {
    const meant = Number.parseInt(digits, 8);
    const above = isRefused ? `: above the highest mode, ${octal(highest)}` : '';
    field.report(`Mode ${mode} is decimal, which makes it ${octal(mode)}${above}.`, {
      ...(meant <= highest && {
        help: `Write 0${digits}, or ${meant} in decimal.`,
        fix: fixOf(field, digits, mode > PERMISSIONS),
      }),
      ...(!isRefused && WRONG_BITS),
    });
  } else if (isRefused) {
    const help = 'Use a mode up to 0777, and set any setuid, setgid or sticky bit from a systemd unit.';
    field.report(`Mode ${mode} is outside 0 to ${highest} (${octal(highest)}).`, { help });
  }
}

export const fileMode = defineRule({
  id: 'machine-config/file-mode',
  severity: 'error',
  summary: 'A file mode is written in decimal, in quotes, or with special bits.',
  why: 'Without a leading zero, 644 is a decimal number: 01204 in octal. From 4.10 the Machine Config Operator refuses any file mode above 0777. Decimal 400, 440, 444 and 500 pass with the wrong bits, and get a warning.',
  source: 'openshift/machine-config-operator pkg/controller/common/helpers.go',
  effect: cannotRender('invalid mode'),
  help: 'Write it in octal with a leading zero and no quotes, such as 0644.',
  examples: () => ({
    failing: withFile('path: /etc/motd, mode: 644'),
    passing: withFile('path: /etc/motd, mode: 0644'),
  }),
  check: onValidation((root, config) => {
    const { release, butane } = config;
    const isLimited = isForOperator(config) && (butane ? butane.minor >= 10 : isIn(release, { from: '4.10' }));
    const highest = isLimited ? PERMISSIONS : WITH_SPECIAL_BITS;
    for (const file of storageOf(root, 'files')) checkMode(file.get('mode'), highest);
    for (const directory of storageOf(root, 'directories')) checkMode(directory.get('mode'), WITH_SPECIAL_BITS);
  }),
});
