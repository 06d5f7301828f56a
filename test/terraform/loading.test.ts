import { expect, test } from 'vitest';
import { codeLoadedFor } from '../support/loaded-code.ts';
import { vpc } from './cases.ts';

const signsIn = (code) =>
  ['tree-sitter', 'ibm_container_', 'ibm/kms-not-awaited'].filter((sign) => code.includes(sign));

test('the parser, the model and the rules are loaded only where there is Terraform', () => {
  expect(signsIn(codeLoadedFor({ 'main.tf': vpc() }))).toHaveLength(3);
  expect(signsIn(codeLoadedFor({ 'map.yaml': 'apiVersion: v1\nkind: ConfigMap\nmetadata: {name: a}\n' }))).toEqual([]);
});
