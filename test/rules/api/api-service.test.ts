import { testRule } from '../../support/rule-tester.ts';

await testRule('api/api-service', {
  example: ['error api/api-service manifest.yaml:3:18 metadata.name is "demo", but must be "v1.example.com".'],
});
