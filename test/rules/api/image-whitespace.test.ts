import { testRule } from '../../support/rule-tester.ts';

await testRule('api/image-whitespace', {
  example: [
    'error api/image-whitespace manifest.yaml:4:40 spec.containers[0].image is "example.com/app:1 ", but must not start or end with white space.',
  ],
});
