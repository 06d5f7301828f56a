import { ignitionFile, withStorage } from '../../../rules/machine-config/support/examples.ts';
import { testRule } from '../../support/rule-tester.ts';

await testRule('machine-config/invalid-link', {
  example: ['error machine-config/invalid-link manifest.yaml:9:9 spec.config.storage.links[0].target is missing.'],
  invalid: [
    [
      withStorage('links', 'path: /etc/a', '3.2.0'),
      'error machine-config/invalid-link manifest.yaml:9:9 spec.config.storage.links[0].target is missing.',
    ],
    [
      ignitionFile({
        storage: { directories: [{ path: '/var/a' }], links: [{ path: '/var/b', target: '/var/a/', hard: true }] },
      }),
      'error machine-config/invalid-link node.ign:1:113 storage.links[0].target is "/var/a/", but a hard link cannot lead to a directory.',
    ],
  ],
  valid: [ignitionFile({ storage: { links: [{ path: '/etc/a' }] } }, '3.2.0')],
});
