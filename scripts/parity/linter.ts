import { groupBy } from '../../src/core/collections.ts';
import type { JsonObject } from '../../src/core/json.ts';
import { check, type Finding, memoryFileSystem } from '../../src/index.ts';
import { isCrd } from './fixtures.ts';

/** The families that restate the server. The others are not held to its verdicts. */
const MIRROR = /^(?:yaml|schema|api)\//;

const ROOT = '/parity';

/** The errors of each object, checked as a cluster of its own, beside the CRD of its kind. */
export async function errorsOf(
  objects: readonly JsonObject[],
  fixtures: readonly JsonObject[],
  minor: number,
): Promise<Finding[][]> {
  const files: Record<string, string> = {};
  const crds = fixtures.filter(isCrd).map((crd) => JSON.stringify(crd));
  for (const [index, object] of objects.entries()) {
    files[`${index}/object.json`] = JSON.stringify(object);
    const crd = isCrd(object) ? undefined : crds.find((text) => text.includes(`"kind":"${object.kind}"`));
    if (crd) files[`${index}/crd.json`] = crd;
  }
  const { findings, internalFaults } = await check({
    cwd: ROOT,
    files: memoryFileSystem(files, ROOT),
    cacheDirectory: `${ROOT}/.no-cache`,
    kubernetes: `1.${minor}`,
    finalText: true,
  });
  if (internalFaults) throw new Error(internalFaults.join('\n'));
  const errors = findings.filter(({ severity, rule }) => severity === 'error' && MIRROR.test(rule));
  const byFile = groupBy(errors, ({ file }) => file);
  return objects.map((_, index) => byFile.get(`${index}/object.json`) ?? []);
}
