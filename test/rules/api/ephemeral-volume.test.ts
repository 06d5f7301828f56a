import { testRule } from '../../support/rule-tester.ts';

await testRule('api/ephemeral-volume', {
  example: [
    'error api/ephemeral-volume manifest.yaml:6:77 spec.volumes[0].ephemeral.volumeClaimTemplate.metadata.name cannot be set in a claim template.',
  ],
});
