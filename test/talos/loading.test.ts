import { expect, test } from 'vitest';
import { nodePortService } from '../../src/rule-api/example-builders/manifests.ts';
import { CONTROL_PLANE } from '../../src/rule-api/example-builders/talos.ts';
import { codeLoadedFor } from '../support/loaded-code.ts';

/** One text each from the loader and from the two families. */
const MARKS = ['The Talos schema uses the undefined type', 'talos-config/unknown-key', 'talos/no-workers'];

function marksLoadedFor(text) {
  const code = codeLoadedFor({ 'input.yaml': text });
  return MARKS.filter((mark) => code.includes(mark));
}

test('the Talos code is loaded only for Talos input', { timeout: 60_000 }, () => {
  expect(marksLoadedFor(nodePortService(30080))).toEqual([]);
  expect(marksLoadedFor(CONTROL_PLANE)).toEqual(MARKS);
});
