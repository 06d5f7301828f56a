import { withSpec } from '../../../rules/api/support/examples.ts';
import { testRule } from '../../support/rule-tester.ts';

await testRule('api/admission-policy', {
  example: [
    'error api/admission-policy manifest.yaml:4:52 spec.validationActions[1] is "Warn", but Deny is there too.',
  ],
  invalid: [
    [
      withSpec(
        'admissionregistration.k8s.io/v1',
        'ValidatingAdmissionPolicy',
      )(
        'matchConstraints: {resourceRules: [{apiGroups: [apps], apiVersions: [v1], operations: [CREATE], resources: [deployments]}]}',
      ),
      'error api/admission-policy manifest.yaml:4:1 spec needs validations or auditAnnotations.',
    ],
    [
      `apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata: {name: crew-size}
spec:
  policyName: crew-size
  validationActions: [Deny]
  paramRef: {name: north, parameterNotFoundAction: Deny, selector: {}}
`,
      'error api/admission-policy manifest.yaml:7:58 spec.paramRef.selector cannot be set together with name.',
    ],
    [
      `apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata: {name: crew-size}
spec:
  paramKind: {apiVersion: example.com/v1, kind: Berth}
  matchConstraints: {}
  variables: [{name: crew, expression: object.spec.replicas}]
  validations: [{expression: variables.crew <= params.spec.length}]
`,
      'error api/admission-policy manifest.yaml:6:3 spec.matchConstraints.resourceRules is missing, but a policy needs at least one.',
    ],
  ],
});
