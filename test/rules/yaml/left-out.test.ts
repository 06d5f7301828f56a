import { vi } from 'vitest';
import { testRule } from '../../support/rule-tester.ts';

vi.mock('../../../src/syntax/hcl/hcl.ts', async (original) => ({
  ...(await original()),
  hclParser: async () => undefined,
}));

await testRule('yaml/left-out', {
  example: [
    'note yaml/left-out base/kustomization.yaml:1:1 This was not read: it lies outside the repository or, where there is none, outside what was named.',
  ],
  invalid: [
    [
      { files: { 'main.tf': 'resource "ibm_container_vpc_cluster" "a" {}\n' } },
      'warning yaml/left-out main.tf:1:1 This was not checked: the Terraform parser could not get its memory.',
    ],
  ],
});
