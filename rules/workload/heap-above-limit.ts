import { defineRule, type Field, quote } from '../../src/rule-api/index.ts';
import { along } from '../../src/rule-api/references.ts';
import { amountOf, formatAmount } from './support/amounts.ts';
import { likely } from './support/effects.ts';
import { web } from './support/examples.ts';
import { argumentsOf, onContainer } from './support/pods.ts';

const HEAP = /(?<![\w-])(?:-Xmx(\d+)([kmg]?)|--max[-_]old[-_]space[-_]size=(\d+))(?![\w.])/gi;

/** Variables that the container's own runtime reads. An operator's others may be for the pods that it makes. */
const OPTIONS = /(?:OPTS|OPTIONS|JVM_?(?:ARGS|FLAGS)|JAVA_ARGS)(?:_APPEND)?$/;

const heapsIn = (field: Field): { field: Field; bytes: number }[] =>
  [...field.text.matchAll(HEAP)].map(([, amount, unit = '', megabytes]) => ({
    field,
    bytes: megabytes
      ? Number(megabytes) * 2 ** 20
      : Number(amount) * 1024 ** ['', 'k', 'm', 'g'].indexOf(unit.toLowerCase()),
  }));

function checkContainer(container: Field): void {
  const limit = container.get('resources.limits.memory');
  if (!limit.exists) return;
  const variables = along(container, 'env.*').filter((variable) => OPTIONS.test(variable.get('name').text));
  const heaps = [...variables.map((variable) => variable.get('value')), ...argumentsOf(container)].flatMap(heapsIn);
  const last = heaps.at(-1);
  // Which of several counts depends on the image.
  if (last && heaps.every(({ bytes }) => bytes > amountOf(limit)))
    last.field.report(
      `The heap may grow to ${formatAmount('memory', last.bytes)}, but the memory limit is ${quote(limit.value)}.`,
      { given: limit },
    );
}

const limitedTo = (memory: string): string =>
  web({ container: `env: [{name: JAVA_OPTS, value: -Xmx2g}], resources: {limits: {memory: ${memory}}}` });

export const heapAboveLimit = defineRule(likely('the container is killed whenever its heap fills.', 'OOMKilled'), {
  id: 'workload/heap-above-limit',
  summary: "The heap of Java or Node.js is set larger than the container's memory limit.",
  why: 'The runtime lets garbage gather up to the size that it is given, and the kernel kills it at the limit.',
  source: 'java(1) -Xmx; node(1) --max-old-space-size',
  help: 'Keep the heap to about three quarters of the limit.',
  examples: () => ({ failing: limitedTo('1Gi'), passing: limitedTo('3Gi') }),
  check: onContainer(checkContainer),
});
