import { defineRule, type Field, quote } from '../../src/rule-api/index.ts';
import { SHELL } from './support/commands.ts';
import { likely } from './support/effects.ts';
import { web } from './support/examples.ts';
import { repositoryOf } from './support/images.ts';
import { argumentsOf, onContainer } from './support/pods.ts';

const OPERATOR = /^(?:&&|\|\||\||>>?|2>&1)$/;

/** What is written after a script only to fill its $0. */
const PLACEHOLDER = /^(?:--?|_|)$/;

function checkShell(words: readonly Field[]): void {
  const index = words.findIndex(({ text }) => !text.startsWith('-'));
  const [script, next] = index < 0 ? [] : words.slice(index);
  const flags = words.slice(0, index).map(({ text }) => text);
  if (!script || flags.some((flag) => /^-[a-z]*o/.test(flag))) return;
  if (!flags.some((flag) => /^-[a-z]*c/.test(flag))) {
    if (/^[\w./-]+\s+\S/.test(script.text))
      script.report('Without -c, the shell takes this line for the name of a file.', { help: 'Put -c before it.' });
  } else if (next && /^[\w./-]+$/.test(script.text) && !PLACEHOLDER.test(next.text) && !SHELL.test(next.text))
    next.report(`The shell runs only ${quote(script.text)}, and does not pass on the items after it.`, {
      help: 'Write the whole line as one item.',
    });
}

function checkContainer(container: Field): void {
  const [program, ...rest] = container.get('command').isSet ? argumentsOf(container) : [];
  if (!program) return;
  if (/^--?[a-z]/.test(program.text))
    program.report('The command starts with a flag, which is taken for the name of the program.', {
      help: "Write args instead: command replaces the image's entry point.",
    });
  else if (/(?:^|\/)bash$/.test(program.text) && ['alpine', 'busybox'].includes(repositoryOf(container)))
    program.report('This image has no bash.', { help: 'Use sh.' });
  else if (SHELL.test(program.text)) checkShell(rest);
  // A wrapper or a script may hand its arguments to a shell.
  else if (![program, ...rest].some(({ text }) => /sh$|entrypoint/.test(text))) {
    const operator = rest.find(({ text }) => OPERATOR.test(text));
    operator?.report('No shell reads this command, so this operator is passed on as an argument.');
  }
}

const runningLine = (line: string): string => web({ container: `command: [sh, -c, ${line}]` });

export const misreadCommand = defineRule(likely('the container does not run what was meant.'), {
  id: 'workload/misread-command',
  summary: "A container's command is split, or relies on a shell, in a way that does not run it.",
  why: 'The first item is the program and each other is one argument. Only a shell reads && or >, and sh -c runs just the one item after it.',
  source: 'Kubernetes documentation, Define a Command and Arguments for a Container',
  help: 'Write the line as one item after sh and -c.',
  examples: () => ({ failing: runningLine('serve, --fast'), passing: runningLine('serve --fast') }),
  check: onContainer(checkContainer),
});
