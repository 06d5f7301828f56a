// Runs a rule on its two examples and on further cases, and holds it to exactly the findings that are written down.
import { describe, expect, test } from 'vitest';
import { RULES } from '../../src/apps/check.ts';
import { checkFiles, placeOf } from './check.ts';

/** The rule's own findings, and the errors of any other: a case should have one fault. */
async function findingsOn(id, input) {
  const { files, options } = typeof input === 'string' ? { files: input } : input;
  const { findings } = await checkFiles(files, options);
  return findings
    .filter(({ rule, severity }) => rule === id || severity === 'error')
    .map((finding) => `${finding.severity} ${finding.rule} ${placeOf(finding)} ${finding.message}`);
}

/**
 * `example` is what the failing example gives, each finding as "severity rule file:line:column message".
 * `invalid` has `[input, ...findings]`, and `valid` has inputs. An input is what an example may be.
 */
export async function testRule(id, { example, invalid = [], valid = [] }) {
  const examples = (await RULES.matching(id))[0].examples();
  describe(id, () => {
    test.each([[examples.failing, ...example], ...invalid])('invalid %#', async (input, ...expected) => {
      expect(await findingsOn(id, input)).toEqual(expected);
      expect(expected.filter((finding) => finding.includes(` ${id} `))).not.toEqual([]);
    });
    test.each([examples.passing, ...valid])('valid %#', async (input) => {
      expect(await findingsOn(id, input)).toEqual([]);
    });
  });
}
