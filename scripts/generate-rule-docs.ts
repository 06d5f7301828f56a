// Rewrites docs/rules.md from the rules' metadata.
import { writeFileSync } from 'node:fs';
import { ruleDocs } from './lib/rule-docs.ts';

writeFileSync(new URL('../docs/rules.md', import.meta.url), await ruleDocs());
