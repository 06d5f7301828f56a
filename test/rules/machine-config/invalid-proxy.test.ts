import { butaneFile } from '../../../rules/machine-config/support/examples.ts';
import { testRule } from '../../support/rule-tester.ts';

await testRule('machine-config/invalid-proxy', {
  example: [
    'error machine-config/invalid-proxy node.ign:1:53 ignition.proxy.httpProxy must be an http: or https: URL.',
  ],
  invalid: [
    [
      butaneFile('ignition: {proxy: {https_proxy: ""}}'),
      'error machine-config/invalid-proxy node.bu:3:33 ignition.proxy.https_proxy must be an http: or https: URL.',
    ],
  ],
});
