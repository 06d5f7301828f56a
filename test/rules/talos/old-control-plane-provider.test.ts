import { testRule } from '../../support/rule-tester.ts';

await testRule('talos/old-control-plane-provider', {
  example: [
    'warning talos/old-control-plane-provider manifest.yaml:4:17 The Talos control-plane provider v0.4.10 sends its bootstrap call with no deadline.',
  ],
});
