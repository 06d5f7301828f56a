import { testRule } from '../../support/rule-tester.ts';

await testRule('api/crd-printer-column', {
  example: [
    'error api/crd-printer-column manifest.yaml:12:51 spec.versions[0].additionalPrinterColumns[0].type is "int", but must be "integer", "number", "string", "boolean" or "date".',
  ],
});
