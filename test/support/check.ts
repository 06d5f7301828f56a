import { REGISTRY } from '../../src/apps/check.ts';
import { checkWith } from '../../src/engine/check.ts';
import { memoryFileSystem } from '../../src/index.ts';

/** Checks one manifest, or some files by path, with no disk. */
export async function checkFiles(input, options = {}, registry = REGISTRY) {
  const files = typeof input === 'string' ? { 'manifest.yaml': input } : input;
  const result = await checkWith(registry, {
    cwd: '/project',
    cacheDirectory: '/project/.no-cache',
    files: memoryFileSystem(files, '/project'),
    ...options,
  });
  if (result.internalFaults) throw new Error(result.internalFaults.join('\n'));
  return result;
}

/** The findings of one rule, or of a family when `rule` ends in a slash. */
export async function findingsOf(rule, input, options = {}) {
  const { findings } = await checkFiles(input, options);
  return findings.filter((finding) => (rule.endsWith('/') ? finding.rule.startsWith(rule) : finding.rule === rule));
}

export const placeOf = ({ file, line, column }) => `${file}:${line}:${column}`;
