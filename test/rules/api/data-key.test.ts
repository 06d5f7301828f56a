import { testRule } from '../../support/rule-tester.ts';

await testRule('api/data-key', {
  example: [
    'error api/data-key manifest.yaml:4:8 A key of data is "conf/app.ini", but must have only letters, digits, "-", "_" and ".".',
  ],
});
