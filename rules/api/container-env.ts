import { API_SERVER, validationOf } from '../../src/rule-api/effects.ts';
import { pod } from '../../src/rule-api/examples.ts';
import { allOf, matching, notMatching } from '../../src/rule-api/formats.ts';
import { atMostOne, defineRule, exactlyOne, type Field, on, pick } from '../../src/rule-api/index.ts';
import { contrast } from './support/examples.ts';

const STRICT_NAME = allOf(
  matching(/^[-._a-zA-Z][-.\w]*$/, 'have only letters, digits, "-", "_" and ".", and not start with a digit'),
  notMatching(/^\.$|^\.\./, 'not be "." or start with ".."'),
);
const RELAXED_NAME = matching(/^[ -<>-~]+$/, 'be printable ASCII without "="');

function checkName(name: Field<string>): void {
  if (name.isSet) name.must(name.serverHas('RelaxedEnvironmentVariableValidation') ? RELAXED_NAME : STRICT_NAME);
}

export const containerEnv = defineRule(API_SERVER, {
  id: 'api/container-env',
  summary: 'An environment variable has a bad name, or no single source.',
  why: 'A variable takes either a value or one source, and an envFrom entry one ConfigMap or Secret. Before Kubernetes 1.32 a name cannot start with a digit or hold punctuation other than "-", "_" and ".".',
  source: validationOf('core'),
  help: 'Give each variable a plain name and one source.',
  examples: () =>
    contrast(
      (value) => pod(`env: [{name: NODE, ${value}valueFrom: {fieldRef: {fieldPath: spec.nodeName}}}]`),
      'value: unknown, ',
      '',
    ),
  check: [
    on('core.EnvVar', (variable) => {
      checkName(variable.get('name'));
      const source = variable.get('valueFrom');
      if (!source.isSet || source.written('fileKeyRef')) return;
      atMostOne([variable.get('value'), source]);
      exactlyOne(source, pick(source, 'fieldRef', 'resourceFieldRef', 'configMapKeyRef', 'secretKeyRef'));
    }),
    on('core.EnvFromSource', (source) => {
      checkName(source.get('prefix'));
      exactlyOne(source, pick(source, 'configMapRef', 'secretRef'));
    }),
  ],
});
