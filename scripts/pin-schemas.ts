// Writes one file of schemas/pins/ from checkouts that lie in a folder as OWNER/REPOSITORY/COMMIT.
// Usage: tsx scripts/pin-schemas.ts FOLDER TARGET OWNER/REPOSITORY/COMMIT...
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import picomatch from 'picomatch';
import { packagePath } from '../src/core/package.ts';
import { sha256 } from '../src/schema/exact/format.ts';
import type { Pin, PinnedSource } from '../src/schema/exact/pins.ts';

const CRD_FILES = ['*/*/zz_generated.crd-manifests/*.yaml', 'manifests/*.yaml', '{,app/*/}config/crd/bases/*.yaml'];
const OTHER_FILES = ['openapi/openapi.json', 'pkg/machinery/config/schemas/config.schema.json'];

function pinSource(folder: string, checkout: string): PinnedSource {
  const [, repository, commit] = /^([\w.-]+\/[\w.-]+)\/([0-9a-f]{40})$/.exec(checkout) ?? [];
  if (!repository || !commit) throw new Error(`${checkout} is not OWNER/REPOSITORY/COMMIT.`);
  const read = (path: string): Buffer => readFileSync(join(folder, checkout, path));
  const mayHoldCrd = picomatch(CRD_FILES, { ignore: ['example/**', 'tests/**'] });
  const isCrd = (path: string): boolean =>
    mayHoldCrd(path) && /^kind: CustomResourceDefinition$/m.test(`${read(path)}`);
  const paths = readdirSync(join(folder, checkout), { recursive: true, encoding: 'utf8' })
    .map((path) => path.replaceAll(sep, '/'))
    .filter((path) => OTHER_FILES.includes(path) || isCrd(path))
    .sort();
  if (paths.length === 0) throw new Error(`${checkout} holds no schemas.`);
  return { repository, commit, files: Object.fromEntries(paths.map((path) => [path, sha256(read(path))])) };
}

const [folder, target, ...checkouts] = process.argv.slice(2);
if (!folder || !target || checkouts.length === 0)
  throw new Error('Usage: pin-schemas.ts FOLDER TARGET OWNER/REPOSITORY/COMMIT...');
const pin: Pin = { target, sources: checkouts.map((checkout) => pinSource(folder, checkout)) };
writeFileSync(packagePath('schemas', 'pins', `${target}.json`), `${JSON.stringify(pin, null, 2)}\n`);
