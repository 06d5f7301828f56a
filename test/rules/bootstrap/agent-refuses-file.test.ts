import { configOn } from '../../../src/rule-api/example-builders/install-config.ts';
import { manifest } from '../../../src/rule-api/example-builders/manifests.ts';
import { testRule } from '../../support/rule-tester.ts';

await testRule('bootstrap/agent-refuses-file', {
  example: [
    'error bootstrap/agent-refuses-file openshift/my namespace.yaml:1:1 The name of this file has a space or a leading dot.',
  ],
  invalid: [
    [
      {
        files: {
          ...configOn('none', { agent: '' }).files,
          'openshift/big.yaml': manifest('v1', 'ConfigMap', `data: {a: ${'a'.repeat(2 ** 20)}}`),
        },
      },
      'error bootstrap/agent-refuses-file openshift/big.yaml:2:7 This document is over 1 MiB.',
    ],
  ],
});
