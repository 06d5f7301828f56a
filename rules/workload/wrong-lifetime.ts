import { defineRule, type Field } from '../../src/rule-api/index.ts';
import type { PodTemplate } from '../../src/rule-api/views.ts';
import { wholeCommand } from './support/commands.ts';
import { likely } from './support/effects.ts';
import { web } from './support/examples.ts';
import { isLasting, isRestarted, onContainer } from './support/pods.ts';

const ENDS_AT_ONCE = /^(?:echo|printf|true|date|env|printenv|ls|mkdir|touch|chown|chmod|cp)$/;
const NEVER_ENDS = /^(?:sleep inf(?:inity)?|tail -[fF] \/dev\/null)$/;

function checkContainer(container: Field, pod: PodTemplate): void {
  const command = wholeCommand(container);
  if (!command) return;
  const { program, words, field } = command;
  // With arguments, env runs another program.
  if (isRestarted(pod, container) && ENDS_AT_ONCE.test(program) && (program !== 'env' || words.length === 0))
    field.report(`This container only runs ${program}, and is restarted each time that it ends.`, {
      help: 'Make it an init container or a Job, or give it a command that keeps running.',
    });
  else if (!isLasting(container) && NEVER_ENDS.test([program, ...words].join(' ')))
    field.report('This init container never ends, so the containers after it never start.', {
      help: 'Set restartPolicy: Always in it to make it a sidecar.',
    });
}

export const wrongLifetime = defineRule(likely('the pod never stays ready.'), {
  id: 'workload/wrong-lifetime',
  summary: 'A container that must keep running ends at once, or an init container never ends.',
  why: 'Under restartPolicy: Always a container is restarted even after it succeeds, and each init container must end before the next starts.',
  source: 'Kubernetes documentation, Pod Lifecycle',
  help: 'Correct the command.',
  examples: () => ({
    failing: web({ container: 'command: [echo, ready]' }),
    passing: web({ container: 'command: [sleep, infinity]' }),
  }),
  check: onContainer(checkContainer),
});
