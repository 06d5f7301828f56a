// Tells which calls in a rule's source report, and which of them a run has reached. Each is "file:line:column".
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseAst } from 'rolldown/parseAst';
import { FAMILIES } from '../../rules/index.ts';
import { RuleSet } from '../../src/engine/rule-set.ts';
import { checksOf } from '../../src/rule-api/define.ts';
import { SOURCES } from '../../src/sources/index.ts';
import { PROJECT } from './cli.ts';

const VERBS =
  /^(?:report|refuse(?:Value|RepeatedKeys|Shared)?|must\w*|expect|(?:need|forbid)(?:All)?|unique(?:By)?|atMost(?:One|Items)|atLeastOne|exactlyOne|wildcardAlone)$/;

function* nodesIn(node) {
  if (typeof node?.type === 'string') yield node;
  for (const child of typeof node === 'object' && node ? Object.values(node) : []) yield* nodesIn(child);
}

export function reportSitesOf(file) {
  const text = readFileSync(join(PROJECT, file), 'utf8');
  return [...nodesIn(parseAst(text, { lang: 'ts' }))]
    .flatMap(({ type, callee }) => (type === 'CallExpression' ? [callee.property ?? callee] : []))
    .filter(({ name = '' }) => VERBS.test(name))
    .map(({ start }) => text.slice(0, start).split('\n'))
    .map((lines) => `${file}:${lines.length}:${lines.at(-1).length + 1}`);
}

function callers() {
  const { stackTraceLimit } = Error;
  Error.stackTraceLimit = 60;
  const { stack } = new Error();
  Error.stackTraceLimit = stackTraceLimit;
  return stack.replaceAll('\\', '/').match(/(?<=\/)rules\/[\w/-]+\.ts:\d+:\d+/g) ?? [];
}

/** A registry with this rule alone, and the calls that led to one of its problems. */
export function watching(rule) {
  const reached = new Set();
  const watched = (check) => ({
    ...check,
    visit(...args) {
      const problems = args.find((one) => one?.problems)?.problems ?? [];
      problems.push = (problem) => {
        for (const site of callers()) reached.add(site);
        return Array.prototype.push.call(problems, problem);
      };
      return check.visit(...args);
    },
  });
  const family = FAMILIES.find(({ name }) => rule.id.startsWith(`${name}/`));
  const load = async () => ({ rule: { ...rule, check: checksOf(rule).map(watched) } });
  return { registry: { sources: SOURCES, rules: new RuleSet([{ ...family, load }]) }, reached };
}
