import { inPlatform } from '../../src/rule-api/examples.ts';
import { defineRule, describeType, type Fix, fieldAt, onCluster } from '../../src/rule-api/index.ts';
import { resolvePlain } from '../../src/rule-api/views.ts';

export const valueChangedByYaml = defineRule({
  id: 'network/value-changed-by-yaml',
  severity: 'warning',
  summary: 'An unquoted value reaches the installer as other text than was written.',
  why: 'YAML reads it as a number or a boolean, which the installer turns back into text: 010 becomes 8, 1.10 becomes 1.1 and no becomes false.',
  source: 'kubernetes-sigs/yaml yaml.go',
  help: 'Put the value in quotes.',
  effect: { outcome: 'silent', consequence: 'the changed value is used.' },
  examples: () => inPlatform('aws', 'userTags: {version: 1.10}', 'userTags: {version: "1.10"}'),
  check: onCluster('install-config', ({ installConfig }, report) => {
    if (!installConfig) return;
    for (const path of installConfig.coerced) {
      const [field, { file, start, end }] = [fieldAt(report, installConfig, ...path), installConfig.locate(path)];
      const written = file.text.slice(start, end);
      // A long integer keeps its digits in Go, and an alias or a tagged value is not what it spells.
      if (written === field.value || /^[1-9]\d{0,18}$/.test(written) || typeof resolvePlain(written) === 'string')
        continue;
      // The value stays out of the message, since it may be a password.
      const fix: Fix = { title: 'Put the value in quotes', certain: true, edit: { op: 'quote', path } };
      field.refuse(`is read as ${describeType(resolvePlain(written))}, and loses its spelling`, { fix });
    }
  }),
});
