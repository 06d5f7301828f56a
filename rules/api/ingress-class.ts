import { API_SERVER, validationOf } from '../../src/rule-api/effects.ts';
import { defineRule, on, quote } from '../../src/rule-api/index.ts';
import { contrast, withSpec } from './support/examples.ts';

export const ingressClass = defineRule(API_SERVER, {
  id: 'api/ingress-class',
  summary: 'An Ingress names two classes, or the parameters of a class have the wrong scope.',
  why: 'The older annotation has to agree with ingressClassName. Parameters have a namespace exactly when their scope is Namespace.',
  source: validationOf('networking'),
  help: 'Remove the annotation, or make the scope and the namespace agree.',
  examples: () =>
    contrast(
      (more) =>
        withSpec(
          'networking.k8s.io/v1',
          'IngressClass',
        )(`controller: example.com/ingress, parameters: {kind: Settings, name: edge, namespace: edge${more}}`),
      '',
      ', scope: Namespace',
    ),
  check: [
    on('networking.Ingress', (object) => {
      const [annotation, name] = [
        object.get('metadata.annotations').entry('kubernetes.io/ingress.class'),
        object.value?.spec?.ingressClassName,
      ];
      if (name !== undefined && (annotation.value ?? name) !== name)
        annotation.refuseValue(`ingressClassName is ${quote(name)}`, { given: object.get('spec.ingressClassName') });
    }),
    on('networking.IngressClassParametersReference', (parameters) => {
      const scope = parameters.value?.scope ?? 'Cluster';
      if (scope === 'Cluster') parameters.get('namespace').forbid('with the scope Cluster');
      if (scope === 'Namespace' && parameters.value?.namespace === undefined)
        parameters.get('namespace').need('the scope Namespace needs it');
    }),
  ],
});
