import { butaneFile } from '../../../rules/machine-config/support/examples.ts';
import { testRule } from '../../support/rule-tester.ts';

await testRule('machine-config/ignition-syntax', {
  example: ['error machine-config/ignition-syntax node.ign:1:35 The file is not a valid JSON object.'],
  invalid: [
    [
      { files: { 'node.ign': '\ufeff{"ignition": {"version": "3.4.0"}}' } },
      'error machine-config/ignition-syntax node.ign:1:1 The file starts with a byte order mark.',
    ],
    [
      butaneFile('storage: {files: [}'),
      'error machine-config/ignition-syntax node.bu:3:19 A bracket or brace is never closed.',
    ],
    [
      butaneFile('storage: {}\nstorage: {}'),
      'error machine-config/ignition-syntax node.bu:4:1 storage is written twice.',
    ],
  ],
  valid: [
    {
      files: {
        'node.ign': '{"ignition": {"version": "3.4.0"}, "passwd": {{ users }} }',
        'other.ign': '{"ignition": {"version": "3.4.0"}}',
      },
    },
  ],
});
