// Writes dist/. Every dependency is bundled, so an installed package needs nothing else and starts quickly.
import { execFileSync, execSync } from 'node:child_process';
import { chmodSync, copyFileSync, existsSync, mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { build, type InputOption, type OutputOptions, type Plugin } from 'rolldown';
import { RULES } from '../../src/apps/check.ts';
import { bundleNameOf, HEAVY_LIBRARIES } from '../../src/core/libraries.ts';
import { installConfig } from '../../src/rule-api/example-builders/manifests.ts';
import { parseSchemaFile } from '../../src/schema/shorthand.ts';
import { billOfMaterials, componentsOf, licenceNotices } from './bundled-packages.ts';

const WASM_FILES = [
  'node_modules/web-tree-sitter/web-tree-sitter.wasm',
  'node_modules/@tree-sitter-grammars/tree-sitter-hcl/tree-sitter-hcl.wasm',
];

/** What nearly every check runs. With all that it imports it becomes one file, and the rest loads on demand. */
const CORE =
  /[\\/](?:src[\\/](?:apps[\\/]cli[\\/]commands[\\/]\w+|report[\\/](?:text|json))|rules[\\/](?!install-config|talos|ibm|agent|suppression|hub|nmstate|metallb|multus|image-set|gitops|render)[\w-]+[\\/]index)\.ts$/;

const IS_READABLE = process.argv.includes('--readable');

const WARM_UP = 'dist/warm-up.cjs';

/** V8 holds an ASCII source in half the memory, and it is read without decoding. */
const asciiOnly: Plugin = {
  name: 'ascii-only',
  generateBundle(_, files) {
    const escaped = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
    for (const file of Object.values(files))
      if (file.type === 'chunk') file.code = file.code.replace(/[\u0080-\uffff]/g, escaped);
  },
};

/** Resolves to the files that went into the bundle. */
async function bundle(
  input: InputOption,
  output: OutputOptions,
  alias: Record<string, string> = {},
): Promise<string[]> {
  const { output: chunks } = await build({
    input,
    plugins: [asciiOnly],
    platform: 'node',
    // The rule API gathers every view. Each should load with the rules that use it, and no module of ours acts on import.
    treeshake: { moduleSideEffects: (id) => id.includes('node_modules') },
    resolve: { alias },

    // The only eval is in tree-sitter's loader, for a kind of module that is not used.
    checks: { eval: false, ineffectiveDynamicImport: false },
    transform: { target: 'node20.19' },
    output: { minify: !IS_READABLE, sourcemap: IS_READABLE, comments: false, ...output },
  });
  return chunks.flatMap((chunk) => (chunk.type === 'chunk' ? chunk.moduleIds : []));
}

/** JSON parses many times faster than the YAML in which the project's own schemas are written. */
function writeSchemasAsJson(): void {
  for (const name of readdirSync('schemas', { recursive: true, encoding: 'utf8' })) {
    if (!name.endsWith('.yaml')) continue;
    mkdirSync(dirname(join('dist', 'schemas', name)), { recursive: true });
    writeFileSync(join('dist', 'schemas', `${name}.json`), JSON.stringify(parseSchemaFile(name)));
  }
}

/** A folder for the passing example of each rule. */
async function writeExamples(scratch: string, patterns: readonly string[]): Promise<string[]> {
  const rules = (await Promise.all(patterns.map((pattern) => RULES.matching(pattern)))).flat();
  return rules.map(({ id, examples }) => {
    const { passing } = examples();
    for (const [name, text] of Object.entries(typeof passing === 'string' ? { 'a.yaml': passing } : passing.files)) {
      mkdirSync(dirname(join(scratch, id, name)), { recursive: true });
      writeFileSync(join(scratch, id, name), text);
    }
    return join(scratch, id);
  });
}

/** A cache holds what has run, so this checks a little of everything, against exact schemas and embedded ones. */
async function writeCodeCaches(): Promise<void> {
  const scratch = resolve('dist', 'warm-up');
  const run = (...args: string[]): unknown =>
    execFileSync(process.execPath, [...args, '--release', '4.20'], {
      env: { ...process.env, NODE_OPTIONS: '', XDG_CACHE_HOME: scratch },
      stdio: 'pipe',
    });
  const manifests = join(scratch, 'manifests');
  mkdirSync(manifests, { recursive: true });
  for (const [index, rule] of [...(await RULES.matching('api/*')), ...(await RULES.matching('schema/*'))].entries()) {
    const { passing } = rule.examples();
    if (typeof passing === 'string') writeFileSync(join(manifests, `${index}.yaml`), passing);
  }
  mkdirSync(join(scratch, 'site'));
  writeFileSync(join(scratch, 'site', 'install-config.yaml'), installConfig());
  run('dist/cli.cjs', 'schemas', 'import', manifests);
  // Named, so that no config above the checkout has a say.
  writeFileSync(join(scratch, 'preflint.yaml'), 'version: 1\n');
  run(
    WARM_UP,
    'examples/broken',
    'examples/mended',
    manifests,
    join(scratch, 'site'),
    ...(await writeExamples(scratch, ['gitops/*', 'render/*', 'hub/*'])),
    '--config',
    join(scratch, 'preflint.yaml'),
  );
  rmSync(scratch, { recursive: true });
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
    { 'node:child_process': resolve('scripts/build/lazy-child-process.ts') },
  ),
  bundle('src/apps/cli/launch.ts', { ...commonJs, file: 'dist/cli.cjs' }),
  bundle('src/apps/launch-worker.ts', { ...commonJs, file: 'dist/worker.cjs' }),
  bundle('scripts/build/warm-up.ts', { ...commonJs, file: WARM_UP }),
  ...HEAVY_LIBRARIES.map((name) =>
    bundle(name, {
      ...commonJs,
      exports: name === 'picocolors' ? 'default' : 'named',
      file: join('dist', bundleNameOf(name)),
    }),
  ),
]);
chmodSync('dist/cli.cjs', 0o755);
for (const wasm of WASM_FILES) copyFileSync(wasm, join('dist', 'libraries', basename(wasm)));
const bundled = [...inputs.flat(), ...WASM_FILES];
writeFileSync('dist/THIRD-PARTY-NOTICES', licenceNotices(bundled));
writeFileSync('dist/bom.cdx.json', billOfMaterials(componentsOf(bundled)));
writeSchemasAsJson();
// The Action builds from a copy without the examples, and does not use the command.
if (existsSync('examples')) await writeCodeCaches();
rmSync(WARM_UP);
execSync('tsc -p tsconfig.types.json', { stdio: 'inherit' });
