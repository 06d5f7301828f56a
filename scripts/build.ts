// Writes dist/. Every dependency is bundled, so an installed package needs nothing else and starts quickly.
import { execSync } from 'node:child_process';
import { copyFileSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { type BuildOptions, build, type Metafile } from 'esbuild';
import { HEAVY_LIBRARIES, libraryBundle } from '../src/support/libraries.ts';

const COMMON = {
  bundle: true,
  platform: 'node',
  target: 'node20.19',
  minify: true,
  metafile: true,
  legalComments: 'none',
  logLevel: 'warning',
} satisfies BuildOptions;

/** Bundled CommonJS dependencies call `require`, which an ES module lacks. */
const REQUIRE =
  "import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);";

const WASM_FILES = [
  'web-tree-sitter/web-tree-sitter.wasm',
  '@tree-sitter-grammars/tree-sitter-hcl/tree-sitter-hcl.wasm',
];

function licenceNotices(bundles: readonly Metafile[]): string {
  const folders = bundles.flatMap(({ inputs }) =>
    Object.keys(inputs).flatMap((input) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(input) ?? []),
  );
  return [...new Set([...folders, ...WASM_FILES.map((wasm) => `node_modules/${dirname(wasm)}`)])]
    .sort()
    .map((folder) => {
      const licence = readdirSync(folder).find((name) => /^licen[cs]e/i.test(name));
      return `${folder.replace(/^.*node_modules\//, '')}\n\n${licence ? readFileSync(join(folder, licence), 'utf8') : 'See its package.json.\n'}`;
    })
    .join(`\n${'-'.repeat(80)}\n`);
}

rmSync('dist', { recursive: true, force: true });
const bundles = await Promise.all([
  build({
    ...COMMON,
    entryPoints: {
      cli: 'src/cli/main.ts',
      index: 'src/index.ts',
      action: 'src/action/main.ts',
      worker: 'src/engine/worker.ts',
    },
    outdir: 'dist',
    chunkNames: 'chunks/[name]-[hash]',
    format: 'esm',
    splitting: true,
    banner: { js: REQUIRE },
  }),
  ...HEAVY_LIBRARIES.map((name) =>
    build({ ...COMMON, entryPoints: [name], outfile: libraryBundle(name), format: 'cjs' }),
  ),
]);
for (const wasm of WASM_FILES) copyFileSync(join('node_modules', wasm), join('dist', 'libraries', basename(wasm)));
writeFileSync('dist/THIRD-PARTY-NOTICES', licenceNotices(bundles.map(({ metafile }) => metafile)));
execSync('tsc -p tsconfig.types.json', { stdio: 'inherit' });
