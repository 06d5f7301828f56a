import { defineRule, quote } from '../../src/rule-api/index.ts';
import { likely } from './support/effects.ts';
import { web } from './support/examples.ts';
import { onContainer } from './support/pods.ts';

const [ADDRESS, HOST] = ['{name: URL, value: "http://$(HOST)/"}', '{name: HOST, value: db}'];

export const variableDefinedLater = defineRule(likely('the container gets the text $(NAME) in place of the value.'), {
  id: 'workload/variable-defined-later',
  summary: 'A variable refers to one that comes later in the list.',
  why: 'The kubelet expands $(NAME) in one pass from the top, and leaves what it does not know as it is.',
  source: 'kubernetes/kubernetes pkg/kubelet/kubelet_pods.go',
  help: 'Move the variable above its first use.',
  examples: () => ({
    failing: web({ container: `env: [${ADDRESS}, ${HOST}]` }),
    passing: web({ container: `env: [${HOST}, ${ADDRESS}]` }),
  }),
  check: onContainer((container) => {
    const variables = container.get('envFrom').isSet ? [] : container.get('env').items;
    if (!variables.some((variable) => variable.get('value').text.includes('$('))) return;
    const firsts = new Map(variables.map((variable, index) => [variable.get('name').text, index] as const).reverse());
    for (const [index, variable] of variables.entries()) {
      const used = [...variable.get('value').text.matchAll(/(?<!\$)\$\(([\w.-]+)\)/g)].map(([, name = '']) => name);
      const later = used.find((name) => (firsts.get(name) ?? 0) > index);
      // The finding is on the name, since the value may hold a secret.
      if (later)
        variable
          .get('name')
          .report(`${quote(variable.get('name').text)} uses ${quote(later)}, which is defined after it.`);
    }
  }),
});
