import { testRule } from '../../support/rule-tester.ts';

await testRule('api/time-zone', {
  example: [
    'error api/time-zone manifest.yaml:6:13 spec.timeZone is "Europe/Munich", but must be a zone of the IANA database.',
  ],
});
