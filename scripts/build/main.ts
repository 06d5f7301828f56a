// Writes dist/. Every dependency is bundled, so an installed package needs nothing else and starts quickly.
import { execFileSync, execSync } from 'node:child_process';
import {
  chmodSync,
  copyFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { build, type InputOption, type OutputOptions, type Plugin } from 'rolldown';
import { allRules } from '../../rules/index.ts';
import { HEAVY_LIBRARIES, libraryBundle } from '../../src/core/libraries.ts';
import { builtSchemaPath } from '../../src/schema/shorthand.ts';
import { readDocuments } from '../../src/syntax/yaml/documents.ts';
import { licenceNotices } from './notices.ts';
import { withoutExamples } from './without-examples.ts';

const WASM_FILES = [
  'node_modules/web-tree-sitter/web-tree-sitter.wasm',
  'node_modules/@tree-sitter-grammars/tree-sitter-hcl/tree-sitter-hcl.wasm',
];

/** What nearly every check runs. With all that it imports it becomes one file, and the rest loads on demand. */
const CORE =
  /[\\/](?:src[\\/](?:cli[\\/]commands[\\/]\w+|report[\\/](?:text|json))|rules[\\/](?!talos|ibm|agent|suppression)[\w-]+[\\/]index)\.ts$/;

const WARM_UP = 'dist/warm-up.cjs';
const FIXTURES = 'test/fixtures/parity';

/** V8 holds an ASCII source in half the memory, and it is read without decoding. */
const asciiOnly: Plugin = {
  name: 'ascii-only',
  generateBundle(_, files) {
    const escaped = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
    for (const file of Object.values(files))
      if (file.type === 'chunk') file.code = file.code.replace(/[\u0080-\uffff]/g, escaped);
  },
};

/** Work that libraries do, and preflint has no use for. */
const NEEDLESS: readonly (readonly [file: RegExp, code: string, instead: string])[] = [
  // For subcommands that are programs of their own.
  [/commander[\\/]lib[\\/]command\.js$/, "require('node:child_process')", '{}'],
  // For its own guess about colours.
  [/picocolors\.js$/, '(p.stdout || {}).isTTY', 'false'],
  // Its own loop keeps a string for each blank line of a scalar, which can fill the heap.
  [/js-yaml\.mjs$/, 'function repeat(string, count) {', '$& return string.repeat(Math.max(count, 0));'],
];

const withoutNeedless: Plugin = {
  name: 'without-needless',
  transform(code, path) {
    const [, needless, instead = ''] = NEEDLESS.find(([file]) => file.test(path)) ?? [];
    return needless && code.replace(needless, instead);
  },
};

/** Resolves to the files that went into the bundle. */
async function bundle(input: InputOption, output: OutputOptions, plugins: Plugin[] = []): Promise<string[]> {
  const { output: chunks } = await build({
    input,
    plugins: [...plugins, asciiOnly],
    platform: 'node',
    // The only eval is in tree-sitter's loader, for a kind of module that is not used.
    checks: { eval: false, ineffectiveDynamicImport: false },
    transform: { target: 'node20.19' },
    output: { minify: !process.argv.includes('--readable'), comments: false, ...output },
  });
  return chunks.flatMap((chunk) => (chunk.type === 'chunk' ? chunk.moduleIds : []));
}

/** JSON parses many times faster than the YAML in which the project's own schemas are written. */
function writeSchemasAsJson(): void {
  for (const name of readdirSync('schemas', { recursive: true, encoding: 'utf8' }).filter((one) =>
    one.endsWith('.yaml'),
  )) {
    const [document] = readDocuments({
      path: name,
      text: readFileSync(join('schemas', name), 'utf8'),
      encoding: 'utf-8',
    });
    if (document?.fault) throw new Error(`schemas/${name}: ${document.fault.message}`);
    const path = builtSchemaPath(name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, JSON.stringify(document?.value));
  }
}

/** A cache holds what has run, so this checks a little of everything, against exact schemas and embedded ones. */
function writeCodeCaches(): void {
  const cache = resolve('dist', 'warm-up-cache');
  const run = (...args: string[]): unknown =>
    execFileSync(process.execPath, [...args, '--release', '4.20'], {
      env: { ...process.env, NODE_OPTIONS: '', XDG_CACHE_HOME: cache },
      stdio: 'pipe',
    });
  run('dist/cli.cjs', 'schemas', 'import', FIXTURES);
  // Named, so that no config above the checkout has a say.
  writeFileSync(join(cache, 'preflint.yaml'), 'version: 1\n');
  run(WARM_UP, 'examples', FIXTURES, '--config', join(cache, 'preflint.yaml'));
  rmSync(cache, { recursive: true });
}

rmSync('dist', { recursive: true, force: true });
const commonJs = {
  format: 'cjs',
  exports: 'named',
  dynamicImportInCjs: false,
  externalLiveBindings: false,
  strict: true,
} satisfies OutputOptions;
const inputs = await Promise.all([
  bundle(
    { index: 'src/index.ts', action: 'src/apps/action/main.ts' },
    { dir: 'dist', format: 'esm', chunkFileNames: 'chunks/[name]-[hash].js' },
  ),
  // The command is CommonJS, since Node 20 can use a code cache for nothing else.
  bundle(
    { main: 'src/apps/cli/main.ts', worker: 'src/apps/worker.ts' },
    {
      ...commonJs,
      dir: 'dist/cli',
      entryFileNames: '[name].cjs',
      chunkFileNames: '[name]-[hash].cjs',
      codeSplitting: { groups: [{ name: 'core', test: CORE }] },
    },
    [withoutExamples, withoutNeedless],
  ),
  bundle('src/apps/cli/launch.ts', { ...commonJs, file: 'dist/cli.cjs' }),
  bundle('src/apps/launch-worker.ts', { ...commonJs, file: 'dist/worker.cjs' }),
  bundle('scripts/build/warm-up.ts', { ...commonJs, file: WARM_UP }),
  ...HEAVY_LIBRARIES.map((name) => bundle(name, { ...commonJs, file: libraryBundle(name) }, [withoutNeedless])),
]);
chmodSync('dist/cli.cjs', 0o755);
for (const wasm of WASM_FILES) copyFileSync(wasm, join('dist', 'libraries', basename(wasm)));
writeFileSync('dist/THIRD-PARTY-NOTICES', licenceNotices([...inputs.flat(), ...WASM_FILES]));
writeSchemasAsJson();
writeFileSync(
  'dist/examples.json',
  JSON.stringify(Object.fromEntries((await allRules()).map(({ id, examples }) => [id, examples]))),
);

// The Action builds from a copy without the fixtures, and does not use the command.
if (existsSync(FIXTURES)) writeCodeCaches();
rmSync(WARM_UP);
execSync('tsc -p tsconfig.types.json', { stdio: 'inherit' });
