import { stringAt } from '../../src/core/json.ts';
import type { Rule } from '../../src/core/rule.ts';
import { describeType } from '../../src/core/wording.ts';
import { resolvePlain } from '../../src/syntax/yaml/scalars.ts';
import { prediction } from '../install-config/config-rule.ts';
import { inPlatform } from '../install-config/examples.ts';

export const valueChangedByYaml: Rule = prediction({
  id: 'network/value-changed-by-yaml',
  summary: 'An unquoted value reaches the installer as other text than was written.',
  why: 'YAML reads it as a number or a boolean, which the installer turns back into text: 010 becomes 8, 1.10 becomes 1.1 and no becomes false.',
  source: 'kubernetes-sigs/yaml yaml.go',
  help: 'Put the value in quotes.',
  effect: { outcome: 'silent', consequence: 'the changed value is used.' },
  examples: inPlatform('aws', 'userTags: {version: 1.10}', 'userTags: {version: "1.10"}'),
  check({ at }, { fault }, { installConfig }) {
    for (const path of installConfig?.coerced ?? []) {
      const { file, start, end } = at.locate(path);
      const [written, used] = [file.text.slice(start, end), stringAt(at.value, ...path)];
      // A long integer keeps its digits in Go, and an alias or a tagged value is not what it spells.
      if (written === used || /^[1-9]\d{0,18}$/.test(written) || typeof resolvePlain(written) === 'string') continue;
      // The value stays out of the message, since it may be a password.
      fault(
        { at, path, origin: 'written', isScalar: true, isSet: true },
        `is read as ${describeType(resolvePlain(written))}, and loses its spelling`,
        { fix: { title: 'Put the value in quotes', certain: true, edit: { op: 'quote', path } } },
      );
    }
  },
});
