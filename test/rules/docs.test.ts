import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ruleDocs } from '../../scripts/lib/rule-docs.ts';
import { PROJECT } from '../support/cli.ts';

test('docs/rules.md is what `npm run docs` writes', async () => {
  expect(readFileSync(join(PROJECT, 'docs', 'rules.md'), 'utf8') === (await ruleDocs())).toBe(true);
});
