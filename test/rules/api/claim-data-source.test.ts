import { testRule } from '../../support/rule-tester.ts';

await testRule('api/claim-data-source', {
  example: [
    'error api/claim-data-source manifest.yaml:7:25 spec.dataSourceRef.kind is "VolumeSnapshot", but that needs an apiGroup.',
  ],
});
