import { testRule } from '../../support/rule-tester.ts';

await testRule('api/resource-claim', {
  example: [
    'error api/resource-claim manifest.yaml:9:33 spec.containers[0].resources.claims[0].name is "card", but the pod has no such entry in resourceClaims.',
  ],
  invalid: [
    [
      `apiVersion: v1
kind: PodTemplate
metadata: {name: cargo}
template: {spec: {resourceClaims: [null]}}
`,
      'error schema/required manifest.yaml:4:12 template.spec.containers is missing, but a PodTemplate needs it.',
      'error api/resource-claim manifest.yaml:4:36 template.spec.resourceClaims[0] needs resourceClaimName or resourceClaimTemplateName.',
      'error schema/required manifest.yaml:4:36 template.spec.resourceClaims[0].name is missing, but a PodTemplate needs it.',
    ],
  ],
});
