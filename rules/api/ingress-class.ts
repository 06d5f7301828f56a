import type { Rule } from '../../src/core/rule.ts';
import { quote } from '../../src/core/wording.ts';
import { contrast, withSpec } from './support/examples.ts';
import { given } from './support/grounds.ts';
import { on, refusal, validationOf } from './support/refusal.ts';

export const ingressClass: Rule = refusal({
  id: 'api/ingress-class',
  summary: 'An Ingress names two classes, or the parameters of a class have the wrong scope.',
  why: 'The older annotation has to agree with ingressClassName. Parameters have a namespace exactly when their scope is Namespace.',
  source: validationOf('networking'),
  help: 'Remove the annotation, or make the scope and the namespace agree.',
  examples: contrast(
    (more) =>
      withSpec(
        'networking.k8s.io/v1',
        'IngressClass',
      )(`controller: example.com/ingress, parameters: {kind: Settings, name: edge, namespace: edge${more}}`),
    '',
    ', scope: Namespace',
  ),
  checks: [
    on('networking.Ingress', (object) => {
      const [annotation, name] = [
        object.get('metadata').get('annotations').get('kubernetes.io/ingress.class'),
        object.value?.spec?.ingressClassName,
      ];
      if (name !== undefined && (annotation.value ?? name) !== name)
        annotation.refuseValue(`ingressClassName is ${quote(name)}`, given(object.get('spec').get('ingressClassName')));
    }),
    on('networking.IngressClassParametersReference', (parameters) => {
      const scope = parameters.value?.scope ?? 'Cluster';
      if (scope === 'Cluster') parameters.get('namespace').forbid('with the scope Cluster');
      if (scope === 'Namespace' && parameters.value?.namespace === undefined)
        parameters.get('namespace').need('the scope Namespace needs it');
    }),
  ],
});
