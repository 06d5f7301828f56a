// Runs the `run` steps of a composite action as GitHub's runner does. Steps with `uses` are passed over, like a cache miss.
import { execFileSync, spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { valueOfYaml } from '../../scripts/lib/yaml.ts';
import { folderWith } from '../support/cli.ts';

export const git = (cwd, ...args) =>
  execFileSync('git', ['-c', 'user.name=test', '-c', 'user.email=test@example.com', ...args], {
    cwd,
    encoding: 'utf8',
  }).trim();

function outputsIn(text) {
  const pairs = [...text.matchAll(/^([\w-]+)(?:=(.*)|<<(.+)\n([\s\S]*?)\n\3)$/gm)];
  return Object.fromEntries(pairs.map(([, name, value, , block]) => [name, value ?? block]));
}

export function runAction({ actionPath, temp, workspace, inputs = {}, event = {} }) {
  const action = valueOfYaml(readFileSync(join(actionPath, 'action.yml'), 'utf8'));
  const scratch = folderWith({ summary: '', 'event.json': JSON.stringify(event) });
  const defaults = Object.fromEntries(Object.entries(action.inputs).map(([name, input]) => [name, input.default]));
  const context = { inputs: { ...defaults, ...inputs }, steps: {} };
  const expand = (text) =>
    text.replace(
      /\$\{\{ (\S+) \}\}/g,
      (_, path) => path.split('.').reduce((value, key) => value?.[key], context) ?? '',
    );
  let [stdout, status] = ['', 0];

  for (const { id, run, env = {} } of action.runs.steps.filter((step) => step.run)) {
    if (status !== 0) break;
    writeFileSync(join(scratch, 'output'), '');
    const step = spawnSync('bash', ['--noprofile', '--norc', '-eo', 'pipefail', '-c', expand(run)], {
      cwd: workspace,
      encoding: 'utf8',
      env: {
        ...process.env,
        ...Object.fromEntries(Object.entries(env).map(([name, value]) => [name, expand(value)])),
        GITHUB_ACTION_PATH: actionPath,
        GITHUB_EVENT_PATH: join(scratch, 'event.json'),
        GITHUB_OUTPUT: join(scratch, 'output'),
        GITHUB_STEP_SUMMARY: join(scratch, 'summary'),
        RUNNER_TEMP: temp,
      },
    });
    [stdout, status] = [stdout + step.stdout + step.stderr, step.status];
    context.steps[id] = { outputs: outputsIn(readFileSync(join(scratch, 'output'), 'utf8')) };
  }
  const outputs = Object.fromEntries(Object.entries(action.outputs).map(([name, { value }]) => [name, expand(value)]));
  return {
    status,
    commands: stdout.match(/^\s*::.*|.*##\[.*/gm) ?? [],
    stdout,
    outputs,
    steps: context.steps,
    summary: readFileSync(join(scratch, 'summary'), 'utf8'),
  };
}
