// The programs that preflint is measured against.

import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { REGISTRY } from '../../src/apps/check.ts';
import { findProgram } from '../../src/core/find-program.ts';
import { prepareRun } from '../../src/engine/run.ts';
import { partsOf } from '../../src/sources/discovery/plan.ts';
import { readKustomized } from '../../src/sources/kustomize/read.ts';
import type { Command } from './measure.ts';

const { KUBECONFORM, KUBECONFORM_SCHEMAS } = process.env;

const SCHEMA_FILE = join('{{.Group}}', '{{.ResourceKind}}_{{.ResourceAPIVersion}}{{.StrictSuffix}}.json');

/** None unless its schemas are named too, since it would otherwise download them. */
export function kubeconform(path: string): Command[] {
  if (!KUBECONFORM || !KUBECONFORM_SCHEMAS) return [];
  const location = join(KUBECONFORM_SCHEMAS, SCHEMA_FILE);
  return [{ program: KUBECONFORM, args: ['-strict', '-ignore-missing-schemas', '-schema-location', location, path] }];
}

/** The overlays that both preflint and a plain `kustomize build` render. preflint goes first, and drops remote ones. */
export async function rootsThatBuild(folder: string): Promise<string[]> {
  const kustomize = findProgram('kustomize');
  if (!kustomize) return [];
  const { plans, config, contextFor } = await prepareRun(REGISTRY, { cwd: folder });
  const roots: string[] = [];
  for (const plan of plans.flatMap(partsOf).filter(({ source }) => source === 'kustomize')) {
    const { rendering } = await readKustomized(plan, contextFor(config.settingsFor(plan.root)));
    if (rendering.complete && spawnSync(kustomize, ['build', plan.root], { stdio: 'ignore' }).status === 0)
      roots.push(plan.root);
  }
  return roots;
}

/** kubeconform ends with 1 where it finds a fault. */
const ONE_ROOT = 'kustomize build "$0" | "$@"; [ $? -le 1 ]';

/** `kustomize build | kubeconform` for each root, two at a time. */
export const pipeline = (roots: readonly string[]): Command[] =>
  kubeconform('-').map(({ program, args }) => ({
    program: 'xargs',
    args: ['-0', '-P', '2', '-I', '%%', 'sh', '-c', ONE_ROOT, '%%', program, ...args],
    input: roots.join('\0'),
  }));
