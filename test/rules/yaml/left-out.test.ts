import { memoryFileSystem } from '../../../src/index.ts';
import { NO_PARSER } from '../../../src/rule-api/views.ts';
import { testRule } from '../../support/rule-tester.ts';

// The parser's own failure needs a process with a limit, and is in robustness/memory.test.ts.
const withoutMemory = {
  ...memoryFileSystem({ 'main.tf': '' }, '/project'),
  read() {
    throw new Error(NO_PARSER);
  },
};

await testRule('yaml/left-out', {
  example: [
    'note yaml/left-out base/kustomization.yaml:1:1 This was not read: it lies outside the repository or, where there is none, outside what was named.',
  ],
  invalid: [
    [
      { files: {}, options: { files: withoutMemory } },
      'warning yaml/left-out main.tf:1:1 This was not checked: the Terraform parser could not get its memory.',
    ],
  ],
});
