// A rule's metadata as Markdown, which serves both `preflint explain` and docs/rules.md.
import type { Example } from '../core/rule.ts';
import type { Rule } from '../rule-api/define.ts';
import { printable } from './printable.ts';

const flagOf = (option: string): string => `--${option.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`;

function exampleBlock(title: string, example: Example): string[] {
  const { files, options = {} } = typeof example === 'string' ? { files: { '': example } } : example;
  const flags = Object.entries(options).map(([name, value]) =>
    name === 'paths' ? [value].flat().join(' ') : `${flagOf(name)} ${value}`,
  );
  const texts = Object.entries(files).map(
    ([name, text]) => `${name && `# ${name}\n`}${text.trimEnd().replace(/[^\n\t]+/g, printable)}`,
  );
  return [
    `${title}${flags.length > 0 ? `, with \`${flags.join(' ')}\`` : ''}:`,
    `\`\`\`yaml\n${texts.join('\n\n')}\n\`\`\``,
  ];
}

function releasesOf({ releases: { from, to } = {} }: Rule): string {
  return [from !== undefined && `from ${from}`, to !== undefined && `up to ${to}`].filter(Boolean).join(' ') || 'all';
}

/** The paragraphs of a rule's page, without its heading. */
export function rulePage(rule: Rule, withExamples: boolean): string {
  const effect = rule.effect?.duringInstall ?? rule.effect;
  const facts = [
    `- Severity: ${rule.severity}. Releases: ${releasesOf(rule)}.`,
    ...(effect ? [`- If installed (${effect.outcome}): ${effect.consequence}`] : []),
    `- Fix: ${rule.help}`,
    `- Source: ${rule.source}`,
  ];
  const examples = withExamples
    ? [...exampleBlock('Fails', rule.examples().failing), ...exampleBlock('Passes', rule.examples().passing)]
    : [];
  return [`${rule.summary} ${rule.why}`, facts.join('\n'), ...examples].join('\n\n');
}
