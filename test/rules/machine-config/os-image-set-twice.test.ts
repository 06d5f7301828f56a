import { machineConfig, pool } from '../../../rules/machine-config/support/examples.ts';
import { testRule } from '../../support/rule-tester.ts';

const on = (release, ...texts) => ({
  files: Object.fromEntries(texts.map((text, index) => [`${index}.yaml`, text])),
  options: { release },
});

await testRule('machine-config/os-image-set-twice', {
  example: [
    'error machine-config/os-image-set-twice pool.yaml:7:25 The pool "infra" names a stream, but one of its configs sets osImageURL.',
  ],
  valid: [on('5.0', pool('worker, infra'), machineConfig('osImageURL: registry.example.com/os:1'))],
});
