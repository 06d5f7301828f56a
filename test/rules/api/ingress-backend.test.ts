import { testRule } from '../../support/rule-tester.ts';

await testRule('api/ingress-backend', {
  example: [
    'error api/ingress-backend manifest.yaml:4:73 spec.defaultBackend.service.port.number cannot be set together with name.',
  ],
});
