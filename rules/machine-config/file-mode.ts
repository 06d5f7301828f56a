import type { Fix } from '../../src/core/fix.ts';
import { isIn } from '../../src/core/releases.ts';
import type { Problem, Rule } from '../../src/core/rule.ts';
import { quote } from '../../src/core/wording.ts';
import { type IgnitionEntry, ignitionConfigs, storageOf } from '../../src/model/views/machine-configs.ts';
import { withFile } from './examples.ts';
import { cannotRender } from './outcomes.ts';

const PERMISSIONS = 0o777;
const WITH_SPECIAL_BITS = 0o7777;

/** Usual modes whose digits, read as decimal, make another mode that passes. 420 is not one: it is 0644. */
const MEANT_AS_OCTAL = /^(?:400|440|444|500|[67][0-7][0-7]|1777|2755|2775)$/;

const WRONG_BITS: Partial<Problem> = {
  severity: 'warning',
  effect: { outcome: 'silent', consequence: 'it gets other permissions than you meant.' },
};

const octal = (mode: number): string => `0${mode.toString(8)}`;

function writtenMode({ config, path }: IgnitionEntry): { text: string; isJson: boolean } {
  const { file, start, end } = config.at.locate([...path, 'mode']);
  return { text: file.text.slice(start, end), isJson: file.path.endsWith('.json') || /^\s*\{/.test(file.text) };
}

/** JSON has no octal numbers. */
function fixOf(entry: IgnitionEntry, digits: string, certain: boolean): Fix {
  const path = [...entry.path, 'mode'];
  const value = Number.parseInt(digits, 8);
  const edit: Fix['edit'] = writtenMode(entry).isJson
    ? { op: 'set', path, value }
    : { op: 'spell', path, text: octal(value) };
  return { title: 'Read the mode as octal', certain, edit };
}

function faultOf(entry: IgnitionEntry, highest: number): Omit<Problem, 'at' | 'path'> | undefined {
  const { mode = null } = entry.entry;
  if (mode === null) return undefined;
  if (typeof mode !== 'number' || !Number.isInteger(mode)) {
    const digits = typeof mode === 'string' ? /^0o?([0-7]{3})$|^([67][0-7]{2})$/.exec(mode) : null;
    const fix = digits ? fixOf(entry, digits[1] ?? digits[2] ?? '', true) : undefined;
    return {
      message: `The mode is ${quote(mode)}, but Ignition takes an integer.`,
      effect: cannotRender('json: cannot unmarshal'),
      fix,
    };
  }
  const isRefused = mode < 0 || mode > highest;
  const digits = String(mode);
  if (MEANT_AS_OCTAL.test(digits) && writtenMode(entry).text === digits) {
    const meant = Number.parseInt(digits, 8);
    return {
      message: `Mode ${mode} is decimal, which makes it ${octal(mode)}${isRefused ? `: above the highest mode, ${octal(highest)}` : ''}.`,
      ...(meant <= highest && {
        help: `Write 0${digits}, or ${meant} in decimal.`,
        fix: fixOf(entry, digits, mode > PERMISSIONS),
      }),
      ...(!isRefused && WRONG_BITS),
    };
  }
  const help = 'Use a mode up to 0777, and set any setuid, setgid or sticky bit from a systemd unit.';
  return isRefused ? { message: `Mode ${mode} is outside 0 to ${highest} (${octal(highest)}).`, help } : undefined;
}

export const fileMode: Rule = {
  id: 'machine-config/file-mode',
  severity: 'error',
  summary: 'A file mode is written in decimal, in quotes, or with special bits.',
  why: 'Without a leading zero, 644 is a decimal number: 01204 in octal. From 4.10 the Machine Config Operator refuses any file mode above 0777. Decimal 400, 440, 444 and 500 pass with the wrong bits, and get a warning.',
  source: 'openshift/machine-config-operator pkg/controller/common/helpers.go',
  effect: cannotRender('invalid mode'),
  help: 'Write it in octal with a leading zero and no quotes, such as 0644.',
  examples: { failing: withFile('path: /etc/motd, mode: 644'), passing: withFile('path: /etc/motd, mode: 0644') },
  check(cluster, report) {
    const highest = {
      files: isIn(cluster.release, { from: '4.10' }) ? PERMISSIONS : WITH_SPECIAL_BITS,
      directories: WITH_SPECIAL_BITS,
    };
    for (const config of ignitionConfigs(cluster)) {
      for (const list of ['files', 'directories'] as const) {
        for (const entry of storageOf(config, list)) {
          const fault = faultOf(entry, highest[list]);
          if (fault) report({ at: config.at, path: [...entry.path, 'mode'], ...fault });
        }
      }
    }
  },
};
