import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { checkFiles } from '../support/check.ts';
import { hasProgram } from '../support/outside.ts';
import { configsOf } from './cases.ts';

test.skipIf(!hasProgram('ignition-validate')).each(['3.0.0', '3.1.0', '3.2.0', '3.3.0'])(
  'spec %s gets the verdicts of ignition-validate',
  async (version) => {
    const configs = configsOf(version);
    const { findings } = await checkFiles(Object.fromEntries(configs.map((text, index) => [`${index}.ign`, text])));
    const refused = new Set(findings.filter(({ severity }) => severity === 'error').map(({ file }) => file));
    const disagreements = configs.flatMap((input, index) => {
      const { status, stdout, stderr } = spawnSync('ignition-validate', ['-'], { input, encoding: 'utf8' });
      return (status !== 0) === refused.has(`${index}.ign`) ? [] : [{ input, status, said: stdout + stderr }];
    });
    expect(disagreements).toEqual([]);
    expect(Math.min(refused.size, configs.length - refused.size)).toBeGreaterThan(300);
  },
  300_000,
);
