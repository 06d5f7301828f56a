import { testRule } from '../../support/rule-tester.ts';

await testRule('olm/catalog-overwritten', {
  example: [
    'warning olm/catalog-overwritten manifests/demo.yaml:3:18 redhat-operators is a default catalog, so the release overwrites this one.',
  ],
});
