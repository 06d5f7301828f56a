import { describe, expect, test } from 'vitest';
import { Judge } from '../../scripts/parity/server.ts';
import { RULES } from '../../src/apps/check.ts';
import { kubernetesVersion } from '../../src/core/versions.ts';
import { kubernetesTypes } from '../../src/schema/builtin/types.ts';
import { readDocuments } from '../../src/syntax/yaml/documents.ts';
import { checkFiles } from '../support/check.ts';
import { edgesOf } from './edges.ts';

const rules = await RULES.matching('api/*');

const MINORS = [29, 30, 31, 32, 33, 34];

test.each(MINORS)('on 1.%i each edge gives one error of its rule, or none', async (minor) => {
  const edges = edgesOf(minor);
  const files = Object.fromEntries(edges.map(([, text], index) => [`${index}/object.yaml`, text]));
  const { findings } = await checkFiles(files, { kubernetes: `1.${minor}` });
  const errors = findings.filter(({ severity, rule }) => severity === 'error' && /^(api|schema|yaml)\//.test(rule));
  const found = edges.map(([, text], index) => [
    text,
    errors.filter(({ file }) => file === `${index}/object.yaml`).map(({ rule }) => rule),
  ]);
  expect(found).toEqual(edges.map(([rule, text]) => [text, rule ? [`api/${rule}`] : []]));
});

// PREFLINT_SERVERS=33,30 names the versions to ask. Their programs are installed on first use.
const asked = process.env.PREFLINT_SERVERS?.split(',').map(Number) ?? [];

describe.each(MINORS)('a real server 1.%i', (minor) => {
  test.runIf(asked.includes(minor))(
    'agrees with each edge, and with the examples of the rules',
    { timeout: 600_000 },
    async () => {
      const examples = minor === 34 ? rules.filter(({ severity }) => severity === 'error') : [];
      const rows = [
        ...edgesOf(minor),
        ...examples
          .map((rule) => ({ id: rule.id, ...rule.examples() }))
          .flatMap(({ id, failing, passing }) => [
            [id, failing],
            [null, passing],
          ]),
      ];
      const judge = await Judge.start(kubernetesTypes(kubernetesVersion(minor)));
      const disagreements = [];
      try {
        for (const [rule, text] of rows.filter(([, one]) => typeof one === 'string')) {
          const verdict = await judge.verdictOn(
            readDocuments({ path: '/object.yaml', text, encoding: 'utf-8' })[0].value,
          );
          if (verdict.outcome !== (rule ? 'refused' : 'accepted')) disagreements.push({ text, ...verdict });
        }
      } finally {
        judge.stop();
      }
      expect(disagreements).toEqual([]);
    },
  );
});
