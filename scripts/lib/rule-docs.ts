import { FAMILIES } from '../../rules/index.ts';
import { rulesOf } from '../../src/engine/rule-set.ts';
import { rulePage } from '../../src/report/rule-page.ts';

export async function ruleDocs(): Promise<string> {
  const families = await Promise.all(FAMILIES.map(async (family) => ({ ...family, rules: await rulesOf([family]) })));
  const paragraphs = [
    '# Rules',
    '`npm run docs` writes this page from the rules. `preflint explain RULE` adds a failing and a passing example.',
    [
      '| Family | Rules | Finds |',
      '|---|---|---|',
      ...families.map(({ name, rules, about }) => `| [${name}](#${name}) | ${rules.length} | ${about} |`),
    ].join('\n'),
    ...families.flatMap(({ name, rules }) => [
      `## ${name}`,
      ...rules.flatMap((rule) => [`### ${rule.id}`, rulePage(rule, false)]),
    ]),
  ];
  return `${paragraphs.join('\n\n')}\n`;
}
