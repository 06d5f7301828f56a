// Runs a rule on its two examples and on further cases, and holds it to exactly the findings that are written down.
import { describe, expect, test } from 'vitest';
import { REGISTRY, RULES } from '../../src/apps/check.ts';
import { DEFAULT_RELEASE } from '../../src/core/releases.ts';
import { checkFiles, placeOf } from './check.ts';
import { reportSitesOf, watching } from './report-sites.ts';

/** A rule states its fault where all is known. With no release named, the engine may lower it. */
const NAMED = { release: DEFAULT_RELEASE.id };

/** The rule's own findings, and the errors of any other: a case should have one fault. */
export async function findingsOn(registry, id, input) {
  const { files, options } = typeof input === 'string' ? { files: input, options: NAMED } : input;
  const { findings } = await checkFiles(files, options, registry);
  return findings
    .filter(({ rule, severity }) => rule === id || severity === 'error')
    .map((finding) => `${finding.severity} ${finding.rule} ${placeOf(finding)} ${finding.message}`);
}

/**
 * `example` is what the failing example gives, each finding as "severity rule file:line:column message".
 * `invalid` has `[input, ...findings]`, and `valid` has inputs. An input is what an example may be.
 * Every place that reports needs a case, in the rule's file and in the `helpers` of its family's support/.
 */
export async function testRule(id, { example, invalid = [], valid = [], helpers = [] }) {
  const [rule] = await RULES.matching(id);
  const { failing, passing } = rule.examples();
  const cases = [[failing, ...example], ...invalid];
  describe(id, () => {
    test.each(cases)('invalid %#', async (input, ...expected) => {
      expect(await findingsOn(REGISTRY, id, input)).toEqual(expected);
      expect(expected.filter((finding) => finding.includes(` ${id} `))).not.toEqual([]);
    });
    test.each([passing, ...valid])('valid %#', async (input) => {
      expect(await findingsOn(REGISTRY, id, input)).toEqual([]);
    });
    test('every place that reports has a case', async () => {
      const { registry, reached } = watching(rule);
      for (const [input] of cases) await findingsOn(registry, id, input);
      const files = [`rules/${id}.ts`, ...helpers.map((name) => `rules/${id.split('/')[0]}/support/${name}`)];
      expect(files.flatMap(reportSitesOf).filter((site) => !reached.has(site))).toEqual([]);
    });
  });
}
