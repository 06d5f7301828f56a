// Building the rules' examples took a tenth of a short run, so the command reads them from a file when it needs them.
import { resolve } from 'node:path';
import type { Plugin } from 'rolldown';
import { parseSync, Visitor } from 'rolldown/utils';

const RULE_FILE = /[\\/]rules[\\/]([\w-]+)[\\/]([\w-]+)\.ts$/;

export const withoutExamples: Plugin = {
  name: 'without-examples',
  transform(code, file) {
    const [, family, name] = RULE_FILE.exec(file) ?? [];
    if (!family || !code.includes(`id: '${family}/${name}'`)) return undefined;
    let found: { start: number; end: number } | undefined;
    new Visitor({
      Property(node) {
        if (node.key.type === 'Identifier' && node.key.name === 'examples') found ??= node;
      },
    }).visit(parseSync(file, code).program);
    if (!found) return undefined;
    const stored = `import { storedExamples } from ${JSON.stringify(resolve('rules/stored-examples.ts'))};`;
    return `${stored}${code.slice(0, found.start)}examples: storedExamples('${family}/${name}')${code.slice(found.end)}`;
  },
};
