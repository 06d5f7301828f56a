import { flux } from '../../support/gitops.ts';
import { testRule } from '../../support/rule-tester.ts';

const waiting = (name, ...dependsOn) => flux(name, '.', { dependsOn });

await testRule('gitops/dependency-cycle', {
  example: [
    'error gitops/dependency-cycle cluster/store.yaml:9:22 This dependency closes a circle: "store" waits for "shop" waits for "store".',
  ],
  invalid: [
    [
      waiting('a', { name: 'a' }),
      'error gitops/dependency-cycle manifest.yaml:15:11 This dependency closes a circle: "a" waits for "a".',
    ],
  ],
  valid: [
    waiting('a', { name: 'a', namespace: 'other' }),
    waiting('a', { name: 'b' }, { name: 'c' }) + waiting('b', { name: 'c' }) + waiting('c'),
  ],
});
