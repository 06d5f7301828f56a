import { testRule } from '../../support/rule-tester.ts';

await testRule('yaml/unreadable', {
  example: [
    'error yaml/unreadable manifest.yaml:1:1 The file cannot be read: it is binary data, or UTF-16 without a byte order mark.',
  ],
});
