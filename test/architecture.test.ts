// Holds the source to the layers that docs/architecture.md shows. Imports of types count too.
import { readdirSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { expect, test } from 'vitest';
import { PROJECT } from './support/cli.ts';

/** Each may import only from itself and from those before it. */
const LAYERS = ['core', 'syntax', 'schema', 'model', 'sources', 'rule-api', 'engine', 'report', 'apps'];

const files = ['src', 'rules'].flatMap((top) =>
  readdirSync(join(PROJECT, top), { recursive: true })
    .filter((name) => name.endsWith('.ts'))
    .map((name) => `${top}/${name.replaceAll('\\', '/')}`),
);
const textOf = (file) => readFileSync(join(PROJECT, file), 'utf8');
const importsOf = (file) =>
  [...textOf(file).matchAll(/(?:from |import\(?| module )'(\.[^']*)'/g)].map(([, path]) =>
    posix.join(posix.dirname(file), path),
  );
const imports = new Map(files.map((file) => [file, importsOf(file)]));
const importsWhere = (isWrong) =>
  [...imports].flatMap(([from, all]) => all.filter((to) => isWrong(from, to)).map((to) => `${from} -> ${to}`));

const folderOf = (file, depth = 2) => file.split('/').slice(0, depth).join('/');

/** The rules come between the engine's API and the apps, which hand them to the engine. */
function rankOf(file) {
  if (file === 'src/index.ts') return LAYERS.length;
  return file.startsWith('rules/') ? LAYERS.indexOf('apps') - 0.5 : LAYERS.indexOf(file.split('/')[1]);
}

function cyclesIn(graph) {
  const [done, cycles] = [new Set(), []];
  const visit = (node, trail) => {
    if (trail.includes(node)) cycles.push([...trail.slice(trail.indexOf(node)), node].join(' -> '));
    else if (!done.has(node)) for (const next of graph.get(node) ?? []) visit(next, [...trail, node]);
    done.add(node);
  };
  for (const node of graph.keys()) visit(node, []);
  return cycles;
}

test('every file lies in a layer, and imports only from its own and earlier ones', () => {
  expect(files.filter((file) => rankOf(file) < 0)).toEqual([]);
  expect(importsWhere((from, to) => rankOf(to) > rankOf(from))).toEqual([]);
});

test('a rule imports only the rule API and its own family', () => {
  const isAllowed = (from, to) => ['src/rule-api', folderOf(from)].includes(folderOf(to));
  expect(
    importsWhere((from, to) => from.startsWith('rules/') && from !== 'rules/index.ts' && !isAllowed(from, to)),
  ).toEqual([]);
});

test('no files import each other in a circle', () => {
  expect(cyclesIn(imports)).toEqual([]);
});

test('the engine is handed its sources', () => {
  expect(
    importsWhere(
      (from, to) => from.startsWith('src/engine/') && /^src\/sources\/(?!source\.ts|load\.ts|discovery\/)/.test(to),
    ),
  ).toEqual([]);
});
